import { batch, computed, signal } from "@preact/signals";
import type { Replay } from "wire";
import { momentsOf, peoplesEnd } from "../../parts/replay/moments";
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

/** Where a replay stands. It begins at its end, which is that of the people's race unless more is asked for. */
export function playbackOf(replay: Replay) {
  const shortest = peoplesEnd(replay);
  const length = signal(shortest);
  const [ms, speed, isPlaying] = [signal(shortest), signal(1), signal(false)];
  const opened = signal<Opened | null>(null);
  const isAtFinding = computed(() => ms.value === opened.value?.finding.from);
  /** The drop that ends a race goes on falling after the replay has stopped. */
  const isPlayedTo = signal(false);
  const momentAt = momentsOf(replay);
  let timer = 0;

  function seek(to: number) {
    batch(() => {
      ms.value = Math.max(0, Math.min(Math.round(to), length.value));
      isPlayedTo.value = isPlaying.value;
    });
  }

  function pause() {
    clearInterval(timer);
    isPlaying.value = false;
  }

  function play() {
    if (ms.value >= length.value) seek(0);
    isPlaying.value = true;
    let last = performance.now();
    timer = setInterval(() => {
      const now = performance.now();
      seek(ms.value + (now - last) * speed.value);
      last = now;
      if (ms.value >= length.value) pause();
    }, TICK_MS);
  }

  /** Takes in what the computers did after the people had ended, or leaves it out. */
  function showRest(isShown: boolean) {
    batch(() => {
      const wasAtEnd = ms.value >= length.value;
      length.value = isShown ? replay.length_ms : shortest;
      seek(wasAtEnd ? length.value : ms.value);
    });
  }

  function open(wanted: Opened) {
    batch(() => {
      pause();
      seek(wanted.finding.from);
      opened.value = wanted;
    });
  }

  const moment = computed(() => momentAt(ms.value, isPlayedTo.value));
  const hasRest = shortest < replay.length_ms;
  return {
    replay,
    length,
    hasRest,
    ms,
    speed,
    isPlaying,
    opened,
    isAtFinding,
    moment,
    seek,
    pause,
    play,
    open,
    showRest,
  };
}
