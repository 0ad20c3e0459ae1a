/** The height of the name under a board. */
const PLATE_PX = 34;

/** Places for `count` boards, as shares of an area, in the rows that let the boards be largest. */
export function gridOf(count: number, width: number, height: number, boardRatio: number) {
  const sizeWith = (columns: number) =>
    Math.min(width / columns, (height / Math.ceil(count / columns) - PLATE_PX) * boardRatio);
  let columns = 1;
  for (let each = 2; each <= count; each++) if (sizeWith(each) > sizeWith(columns)) columns = each;
  const rows = Math.ceil(count / columns);
  columns = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const spare = Math.max(0, (row + 1) * columns - count);
    return {
      left: ((index % columns) + spare / 2) / columns,
      top: row / rows,
      width: 1 / columns,
      height: 1 / rows,
    };
  });
}
