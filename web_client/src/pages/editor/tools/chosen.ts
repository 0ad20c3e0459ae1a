// The tools on offer, and the one in hand.

import { computed } from "@preact/signals";
import { cursor } from "../canvas/cursor";
import { nearestSpot } from "../canvas/spots";
import { addedTools, chosenToolId, picture } from "../state";
import { clueTool } from "./clue_tools";
import { ERASER, roomTool, wallTool } from "./wall_tools";

export const easel = computed(() => picture.value?.easel);

export const clueTools = computed(() => {
  const board = easel.value;
  return board?.tools.map((tool) => clueTool(board, tool)) ?? [];
});

const wallTools = computed(() =>
  easel.value?.has_walls ? [roomTool(easel.value), wallTool(easel.value)] : [],
);

export const tools = computed(() => {
  const shown = picture.value;
  if (!shown) return [];
  const added = addedTools.value.filter((tool) => tool.spots(shown).length);
  // With one kind of clue, it is the rooms that make a chart.
  const [first, second] = clueTools.value.length > 1 ? [clueTools, wallTools] : [wallTools, clueTools];
  return [...first.value, ...second.value, ERASER, ...added];
});

export const tool = computed(
  () => tools.value.find(({ id }) => id === chosenToolId.value) ?? tools.value.at(0),
);

export const spots = computed(() => (picture.value && tool.value?.spots(picture.value)) ?? []);

/** The spot that the cursor is on. */
export const cursorSpot = computed(() => cursor.value && nearestSpot(spots.value, cursor.value.point));
