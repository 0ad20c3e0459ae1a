// What a commentator has done to this race: pins, drawings and a step. None of it leaves this screen.

import { batch, computed, signal } from "@preact/signals";
import type { NextStep, ServerMessage } from "wire";
import type { Point } from "../../board/geometry";
import { scenesOf } from "../../board/scenes";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { MOST_BOARDS } from "./director";
import type { Duel } from "./scene";

/** The other places are for finishes. */
const MOST_PINS = MOST_BOARDS / 2;

export const onAir = signal<Duel | null>(null);
/** The latest is last. */
export const pinned = signal<string[]>([]);
/** Each line is in its board's own coordinates. */
export const sketches = signal<Record<string, Point[][]>>({});
/** The board that was last pinned or chosen. */
export const aim = signal<string | null>(null);
/** Whose board the keys and the buttons act on. */
export const aimed = computed(() => {
  const players = onAir.value?.sides.map(({ player }) => player) ?? [];
  return players.find((player) => player === aim.value) ?? players.at(0);
});

const step = signal<(NextStep & { part: number }) | null>(null);
const scenes = computed(() => (step.value ? scenesOf(step.value.step) : []));
export const explained = computed(
  () => step.value && { ...step.value, scene: scenes.value[step.value.part], parts: scenes.value.length },
);
let awaited: string | undefined;
let race = "";

/** Call it at each look. A step makes way for its racer's finish. */
export function noteOnAir(raceNow: string, duel: Duel | null) {
  if (raceNow !== race) unpinAll();
  race = raceNow;
  onAir.value = duel;
  if (!duel?.sides.some(({ player, time }) => player === step.value?.racer && time === null))
    step.value = null;
}

export function togglePin(player: string) {
  if (pinned.value.includes(player)) keepPins(pinned.value.filter((id) => id !== player));
  else if (onAir.value?.pinnable.includes(player)) pin(player);
  else toast(t("That racer's board is not on show."));
}

export function unpinAll() {
  keepPins([]);
}

function pin(player: string) {
  aim.value = player;
  keepPins([...pinned.value.filter((id) => id !== player), player].slice(-MOST_PINS));
}

/** A board that may leave the screen takes its drawings and its step along. */
function keepPins(players: string[]) {
  batch(() => {
    pinned.value = players;
    sketches.value = Object.fromEntries(
      Object.entries(sketches.value).filter(([id]) => players.includes(id)),
    );
    if (!players.includes(step.value?.racer ?? awaited ?? "")) closeStep();
  });
}

export function beginLine(player: string, points: Point[]) {
  pin(player);
  sketches.value = { ...sketches.value, [player]: [...(sketches.value[player] ?? []), points] };
}

export function extendLine(player: string, point: Point) {
  const lines = sketches.value[player];
  if (lines)
    sketches.value = { ...sketches.value, [player]: lines.with(-1, [...lines[lines.length - 1], point]) };
}

export function clearBoards() {
  sketches.value = {};
  closeStep();
}

/** Asks for a step, then goes through its parts, and then puts it away. */
export function nextStep() {
  const [duel, player, shown] = [onAir.value, aimed.value, explained.value];
  if (!duel || !player) return toast(t("The next step needs a board on the screen."));
  if (shown?.racer === player) {
    step.value = shown.part + 1 < shown.parts ? { ...shown, part: shown.part + 1 } : null;
  } else if (duel.askStep(player)) awaited = player;
  else toast(t("Connection lost. Reconnecting…"));
}

export function closeStep() {
  step.value = null;
  awaited = undefined;
}

export function hearStep(message: ServerMessage) {
  if (message.type === "error" && message.request === "next_step")
    toast(sentences(t("No next step."), message.message));
  if (message.type !== "next_step" || message.racer !== awaited) return;
  pin(message.racer);
  step.value = { ...message, part: 0 };
  awaited = undefined;
}
