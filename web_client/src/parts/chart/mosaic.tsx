/**
 * A pattern on a tiling, which has nothing of any puzzle.
 * @param id Of a genre, or of a chart of the collection.
 */
export function Mosaic({ id }: { id: string }) {
  return <img loading="lazy" src={`/mosaics/${id}.svg`} alt="" width={96} height={96} />;
}
