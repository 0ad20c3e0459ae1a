// The message `moves`, which docs/protocol.md describes.

import type { Model } from "./room_model";

const [ONE_DECIDED, ONE_CORRECT, WRONG, SLOT, PROGRESS, LEFT, COUNTS, NOT_ACTIVE] = [
  1, 2, 4, 8, 16, 32, 64, 128,
];
/** A message seldom spans more. If one does, the server has stalled, and the page catches up. */
const LONGEST_PLAY_MS = 250;
const FRAME_MS = 16;

/** The numbers are changes, in the message's units. */
export interface Move {
  player: string;
  at: number;
  flags: number;
  mark: number[];
  progress: number;
  left: number;
  decided: number;
  correct: number;
}

/** `model` must have taken in all earlier moves. */
export function movesIn({ racers }: Model, numbers: number[]) {
  const players = Object.keys(racers).sort();
  const moves: Move[] = [];
  let at = Math.max(0, ...players.map((player) => racers[player].active_at ?? 0));
  let read = 0;
  const next = () => numbers[read++];
  while (read < numbers.length) {
    const player = players[next()];
    at += next();
    const flags = next();
    moves.push({
      player,
      at,
      flags,
      mark: flags & SLOT ? [next(), next()] : [],
      progress: flags & PROGRESS && next(),
      left: flags & LEFT && next(),
      decided: flags & COUNTS ? next() : flags & ONE_DECIDED,
      correct: flags & COUNTS ? next() : flags & ONE_CORRECT && 1,
    });
  }
  return moves;
}

/** Whoever did not move keeps the same objects. */
export function moved(model: Model, moves: Move[]): Model {
  const [racers, boards] = [{ ...model.racers }, { ...model.boards }];
  for (const { player, at, flags, mark, progress, left, decided, correct } of moves) {
    const racer = racers[player];
    racers[player] = {
      ...racer,
      decided: racer.decided + decided,
      progress: Math.round(100 * racer.progress + progress) / 100,
      active_at: flags & NOT_ACTIVE ? racer.active_at : at,
    };
    if (!mark.length) continue;
    const [slot, value] = mark;
    const board = { ...boards[player], marks: [...boards[player].marks] };
    board.marks[slot] = value;
    if (board.correct !== null) board.correct += correct;
    if (board.left != null) board.left = Math.round(1000 * board.left - left) / 1000;
    board.wrong &&= [...board.wrong.filter((other) => other !== slot), ...(flags & WRONG ? [slot] : [])].sort(
      (a, b) => a - b,
    );
    boards[player] = board;
  }
  return { ...model, racers, boards };
}

/** Shows the first move of a message at once, and each of the others as much later as it was made. */
export function movePlayer(show: (moves: Move[]) => void) {
  let waiting: Move[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Shows some or all of the waiting moves now. */
  function hurry(isWanted = (_move: Move, _place: number) => true) {
    const wanted = waiting.filter(isWanted);
    waiting = waiting.filter((move, place) => !isWanted(move, place));
    if (wanted.length) show(wanted);
  }

  function play(moves: Move[]) {
    clearTimeout(timer);
    waiting = moves;
    const began = performance.now();
    const dueOf = ({ at }: Move) => began + Math.min(at - moves[0].at, LONGEST_PLAY_MS);
    (function step() {
      const now = performance.now();
      // In order, even where the times are not.
      const early = waiting.findIndex((move) => dueOf(move) > now + FRAME_MS);
      hurry((_, place) => early < 0 || place < early);
      if (waiting.length) timer = setTimeout(step, dueOf(waiting[0]) - now);
    })();
  }

  return { play, hurry };
}
