import { signal } from "@preact/signals";

/** A hidden page gets no frames, and must not skip what it has missed. */
const LONGEST_STEP_MS = 250;

export type Projector = ReturnType<typeof projectorOf>;

/** The clock of a highlight. It begins at its end. */
export function projectorOf(length: number, onEnd: () => void) {
  const [at, isPlaying] = [signal(length), signal(false)];
  let request = 0;

  function pause() {
    cancelAnimationFrame(request);
    isPlaying.value = false;
  }

  function skip() {
    pause();
    at.value = length;
    onEnd();
  }

  function play() {
    pause();
    if (at.value >= length) at.value = 0;
    isPlaying.value = true;
    let last: number | undefined;
    request = requestAnimationFrame(function advance(now) {
      at.value = Math.min(length, at.value + Math.min(now - (last ?? now), LONGEST_STEP_MS));
      last = now;
      if (at.value < length) request = requestAnimationFrame(advance);
      else skip();
    });
  }

  return { at, isPlaying, length, play, pause, skip };
}
