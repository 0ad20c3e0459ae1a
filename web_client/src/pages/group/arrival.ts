import { useEffect, useRef } from "preact/hooks";

/**
 * Shows the part of the page that the address names. The browser cannot, since the cards come after the page.
 * Those above it may come later still, so it follows until the player takes over.
 */
export function useArrival<Part extends Element>(hash: string) {
  const part = useRef<Part>(null);
  useEffect(() => {
    if (location.hash !== hash) return;
    const growth = new ResizeObserver(() => part.current?.scrollIntoView());
    const stop = () => growth.disconnect();
    growth.observe(part.current?.closest("main") ?? document.body);
    for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, stop, { once: true });
    return stop;
  }, []);
  return part;
}
