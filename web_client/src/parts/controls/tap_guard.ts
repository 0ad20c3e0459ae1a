import { useLayoutEffect, useState } from "preact/hooks";

const QUIET_MS = 600;

// A page's first moments count as a tap, since one may have led here.
let lastTapAt = 0;
addEventListener(
  "pointerup",
  (event) => {
    lastTapAt = event.timeStamp;
  },
  { capture: true },
);

/** True from when something appears until the finger has stopped tapping. */
export function useTapGuard(wanted: boolean | string) {
  const [isGuarding, setGuarding] = useState(false);
  useLayoutEffect(() => {
    let timer = 0;
    (function check() {
      const wait = wanted ? lastTapAt + QUIET_MS - performance.now() : 0;
      setGuarding(wait > 0);
      if (wait > 0) timer = setTimeout(check, wait);
    })();
    return () => clearTimeout(timer);
  }, [wanted]);
  return isGuarding;
}
