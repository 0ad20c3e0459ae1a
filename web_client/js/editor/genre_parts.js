/** What a board needs only if it has more than shading. */
export async function loadGenreParts() {
  const [layers, lines, digits] = await Promise.all([
    import("../board/layers.js"),
    import("./line_gesture.js"),
    import("./digit_entry.js"),
  ]);
  return { ...layers, ...lines, ...digits };
}

/** @typedef {Awaited<ReturnType<typeof loadGenreParts>>} GenreParts */
