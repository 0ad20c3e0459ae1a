// The draft as the server is sent it.

import { computed } from "@preact/signals";
import { geometryOf } from "../../board/geometry";
import { isCurrent, picture, puzzleText, text } from "./state";

/** A list of this many walls takes about a fifth of the largest request. */
const MOST_WALLS_LISTED = 1000;

/** A label for each cell's room, and the walls that lie inside a room. Null where the plain list will do. */
const asRooms = computed(() => {
  const shown = picture.value;
  if (!shown || !isCurrent.value || shown.chart.walls.length <= MOST_WALLS_LISTED) return null;
  const labels: string[] = [];
  const rooms = geometryOf(shown.drawing).groups(shown.drawing.cells.keys());
  for (const [index, room] of rooms.entries()) for (const cell of room) labels[cell] = index.toString(36);
  return {
    regions: [labels.join(" ")],
    walls: shown.chart.walls.filter(([a, b]) => labels[a] === labels[b]),
  };
});

function shortened(file: string) {
  return asRooms.value ? JSON.stringify({ ...JSON.parse(file), ...asRooms.value }) : file;
}

export const sentText = computed(() => shortened(text.value));
/** Without title and author. */
export const sentPuzzle = computed(() => shortened(puzzleText.value));
