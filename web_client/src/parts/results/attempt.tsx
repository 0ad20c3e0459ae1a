// What the daily and a challenge say around their Start.

import "./results.css";
import type { ComponentChildren } from "preact";
import { t } from "../../lib/messages";

export function solversText(solvers: number) {
  return t("{solvers, plural, one {# solver} other {# solvers}}", { solvers });
}

export function HowToPlay({ genre }: { genre: string }) {
  return <a href={`/learn?genre=${genre}`}>{t("How to play")}</a>;
}

/** Its text has the id `terms`, to describe a button. */
export function Terms({ genre, children }: { genre: string; children: ComponentChildren }) {
  return (
    <p class="muted">
      <span id="terms">{children}</span> <HowToPlay genre={genre} />
    </p>
  );
}
