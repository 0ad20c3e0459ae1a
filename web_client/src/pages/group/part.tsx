import type { ComponentChildren } from "preact";
import { t } from "../../lib/messages";
import { Winners, type Won } from "../../parts/weeks/weeks";

/** A subject within a card. */
export function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="part stack" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function WinnersPart({ title, rows }: { title: string; rows: Won[] }) {
  if (!rows.length) return null;
  return (
    <Part title={title}>
      <Winners label={title} rows={rows} />
    </Part>
  );
}

/** A table's rules, folded away. */
export function Scoring({ children }: { children: ComponentChildren }) {
  return (
    <details class="scoring">
      <summary>{t("How points are earned")}</summary>
      <p>{children}</p>
    </details>
  );
}
