// Every sound is made here, from a few tones, so there is no file to fetch.

import { prefs } from "../lib/storage";

export type Tone = [startS: number, lengthS: number, fromHz: number, toHz?: number];

const SOUNDS = {
  count: [[0, 0.12, 440]],
  go: [[0, 0.35, 880]],
  drop: [
    [0, 0.2, 190, 60],
    [0.16, 0.12, 140, 60],
  ],
  rival: [
    [0, 0.12, 587],
    [0.1, 0.2, 494],
  ],
  finish: [523, 659, 784, 1047].map((hz, step) => [0.11 * step, 0.4, hz] as Tone),
} satisfies Record<string, Tone[]>;
const LOUDNESS = 0.18;

let audio: AudioContext | undefined;

/** A browser lets any page sound once it has been touched. */
export function setUpSound() {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSound, { capture: true });
}

export function playSound(name: keyof typeof SOUNDS, delayMs: number = 0) {
  if (prefs.load().muted || audio?.state !== "running") return;
  for (const [startS, lengthS, fromHz, toHz = fromHz] of SOUNDS[name] as Tone[]) {
    const start = audio.currentTime + delayMs / 1000 + startS;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio);
    tone.connect(volume).connect(audio.destination);
    tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + lengthS);
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + lengthS);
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
