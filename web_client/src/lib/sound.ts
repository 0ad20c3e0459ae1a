// Every sound is made here, from a few tones, so there is no file to fetch.

import { prefs } from "../lib/storage";

export type Tone = [startS: number, lengthS: number, fromHz: number, toHz?: number];

/** `buzz` is a pattern of vibration, in milliseconds on and off. */
export interface Cue {
  tones: Tone[];
  buzz?: number[];
  /** From 0 to 1. */
  level?: number;
}

const CUES = {
  count: { tones: [[0, 0.12, 440]] },
  go: { tones: [[0, 0.35, 880]], buzz: [80] },
  drop: {
    tones: [
      [0, 0.2, 190, 60],
      [0.16, 0.12, 140, 60],
    ],
  },
} satisfies Record<string, Cue>;
const LOUDNESS = 0.18;

let audio: AudioContext | undefined;

/** A browser lets any page sound once it has been touched. */
export function setUpSound() {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSound, { capture: true });
}

export function playSound(cue: keyof typeof CUES | Cue, delayMs: number = 0) {
  if (prefs.load().muted || audio?.state !== "running") return;
  const { tones, buzz, level = 1 }: Cue = typeof cue === "string" ? CUES[cue] : cue;
  if (buzz) navigator.vibrate?.(buzz);
  for (const [startS, lengthS, fromHz, toHz = fromHz] of tones) {
    const start = audio.currentTime + delayMs / 1000 + startS;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio);
    tone.connect(volume).connect(audio.destination);
    tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + lengthS);
    volume.gain.setValueAtTime(LOUDNESS * level, start).exponentialRampToValueAtTime(0.001, start + lengthS);
    tone.start(start);
    tone.stop(start + lengthS);
  }
}

/** Without a touch too, since some browsers trust a site that the player has used before. */
export function wakeSound() {
  if (prefs.load().muted || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
