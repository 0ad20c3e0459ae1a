// The frame round a board that is played or watched.

import "./play_area.css";
import type { ComponentChildren } from "preact";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";

interface Framed {
  children?: ComponentChildren;
}

/** The page's style sheet gives it its height. */
export function PlayArea({ class: more, children }: Framed & { class?: string }) {
  return (
    <section id="play-area" class={classes("play-area", more)} aria-label={t("Board")}>
      {children}
    </section>
  );
}

/** Makes its child as large as fits, by the child's `--ratio` and `--units`. */
export function BoardPlace({ children }: Framed) {
  return (
    <div id="table" class="board-place">
      {children}
    </div>
  );
}

/** The line under the board, with room for a button. `isTall` leaves room for a hint. */
export function Verdict({ tone, isTall, children }: Framed & { tone?: "bad" | "hint"; isTall?: boolean }) {
  return (
    <div id="verdict" class={classes("verdict", isTall && "tall")} data-tone={tone ?? ""}>
      {typeof children === "string" ? <span>{children}</span> : children}
    </div>
  );
}
