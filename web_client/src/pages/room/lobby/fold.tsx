import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** Its content is made only once it is opened. */
export function Fold({ label, children }: { label: string; children: () => ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && <div class="stack">{children()}</div>}
    </details>
  );
}
