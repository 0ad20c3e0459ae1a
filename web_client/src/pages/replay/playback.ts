import { batch, computed, signal } from "@preact/signals";
import type { Replay } from "wire";
import { momentsOf } from "../../parts/replay/moments";
import type { Finding } from "./findings";

const TICK_MS = 50;

/** What the close-up shows. */
export interface Opened {
  player: string;
  finding: Finding;
  /** Takes the reader back to where they opened it. */
  back: () => void;
}

export type Playback = ReturnType<typeof playbackOf>;

/** Where a replay stands. It begins at its end. */
export function playbackOf(replay: Replay) {
  const length = replay.length_ms;
  const [ms, speed, isPlaying] = [signal(length), signal(1), signal(false)];
  const opened = signal<Opened | null>(null);
  const isAtFinding = computed(() => ms.value === opened.value?.finding.from);
  /** The drop that ends a race goes on falling after the replay has stopped. */
  const isPlayedTo = signal(false);
  const momentAt = momentsOf(replay);
  let timer = 0;

  function seek(to: number) {
    batch(() => {
      ms.value = Math.max(0, Math.min(Math.round(to), length));
      isPlayedTo.value = isPlaying.value;
    });
  }

  function pause() {
    clearInterval(timer);
    isPlaying.value = false;
  }

  function play() {
    if (ms.value >= length) seek(0);
    isPlaying.value = true;
    let last = performance.now();
    timer = setInterval(() => {
      const now = performance.now();
      seek(ms.value + (now - last) * speed.value);
      last = now;
      if (ms.value >= length) pause();
    }, TICK_MS);
  }

  function open(wanted: Opened) {
    batch(() => {
      pause();
      seek(wanted.finding.from);
      opened.value = wanted;
    });
  }

  const moment = computed(() => momentAt(ms.value, isPlayedTo.value));
  return { replay, ms, speed, isPlaying, opened, isAtFinding, moment, seek, pause, play, open };
}
