// An exact parabola, so that stones that fall together never pass through each other.
export const FALLING = "cubic-bezier(0.333, 0, 0.667, 0.333)";

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Plays an animation, or goes straight to its end for those who ask for less motion. */
export function animate(
  element: Element,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
) {
  return element.animate(frames, prefersStillness() ? { ...options, duration: 0, delay: 0 } : options);
}
