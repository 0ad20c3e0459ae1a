// The sounds and vibrations of a race. A rival's are softer than one's own.

import type { Cue, Tone } from "../../../lib/sound";

/** Notes one after another. */
function run(startS: number, stepS: number, lengthS: number, ...pitches: number[]) {
  return pitches.map((hz, step): Tone => [startS + step * stepS, lengthS, hz]);
}

/** In time with the stones of a falling pile. */
const PATTER = [170, 150, 160, 130].map((hz, step): Tone => [0.38 + 0.14 * step, 0.1, hz, 60]);

export const CUES = {
  drop: { tones: PATTER, level: 0.4 },
  near: { tones: [...PATTER, ...run(0.9, 0.13, 0.25, 622, 587)], level: 0.6, buzz: [25, 70, 25] },
  failed: { tones: run(0.85, 0.16, 0.25, 311, 233), level: 0.6, buzz: [25, 70, 25] },
  finish: { tones: run(0, 0.12, 0.45, 784, 587, 784), level: 0.7, buzz: [120] },
  leadTaken: { tones: run(0, 0.07, 0.14, 659, 988), level: 0.45, buzz: [20] },
  leadLost: { tones: run(0, 0.07, 0.14, 494, 370), level: 0.35 },
  ownFinish: { tones: run(0, 0.11, 0.4, 523, 659, 784, 1047), buzz: [60, 50, 120] },
  ownWin: {
    tones: [...run(0, 0.11, 0.3, 523, 659, 784, 1047, 784), ...run(0.6, 0, 1.1, 659, 1047, 1319)],
    level: 0.8,
    buzz: [60, 50, 60, 50, 260],
  },
  warning: { tones: run(0, 0.2, 0.18, 698, 698), level: 0.6, buzz: [60, 120, 60] },
  timeUp: { tones: [[0, 0.7, 294, 147]], buzz: [250] },
} satisfies Record<string, Cue>;

/** Higher and louder as the time runs out. */
export function tick(secondsLeft: number): Cue {
  return {
    tones: [[0, 0.06, 1100 - 40 * secondsLeft]],
    level: 0.8 - 0.05 * secondsLeft,
    buzz: secondsLeft <= 3 ? [20] : undefined,
  };
}
