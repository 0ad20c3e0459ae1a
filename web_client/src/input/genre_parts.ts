/** What a board needs only if it has more than shading. */
export async function loadGenreParts() {
  const [layers, lines, digits] = await Promise.all([
    import("../board/layers"),
    import("./line_gesture"),
    import("./digit_entry"),
  ]);
  return { ...layers, ...lines, ...digits };
}

export type GenreParts = Awaited<ReturnType<typeof loadGenreParts>>;
