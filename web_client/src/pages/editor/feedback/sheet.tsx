import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface SheetProps {
  label: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** For what is read together with the board. On a phone it lies at the foot of the screen, under the board. */
export function Sheet({ label, onClose, children }: SheetProps) {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [opener, element] = [document.activeElement as HTMLElement | null, sheet.current];
    element?.focus({ preventScroll: true });
    if (element && getComputedStyle(element).position === "fixed") scrollTo(0, 0);
    return () => {
      if (element?.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section
      ref={sheet}
      class="feedback-sheet stack"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      {children}
    </section>
  );
}
