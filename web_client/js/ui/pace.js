/** @import {Pace} from "wire" */
import { h } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { api } from "../net/api.js";

const AMONG_SOLVERS = { fast: "Faster than most", typical: "A typical time", slow: "Slower than most" };
const AGAINST_PAR = { fast: "Faster than par", typical: "About par", slow: "Slower than par" };

/** Keeps the line's place until a solve is known to count. */
export const PACE_TO_COME = h("p", { class: "pace" });

/** @type {Map<string, HTMLElement>} */
const lines = new Map();

/**
 * Says whether the viewer's own time was good. The line has its height from the start, so no button moves.
 * @param {{code: string, round: number}} solved
 */
export function paceLine({ code, round }) {
  const path = `/rooms/${code}/${round}/pace`;
  const known = lines.get(path);
  if (known) return known;
  const line = h("p", { class: "pace", role: "status" });
  lines.set(path, line);
  api(path).then(
    (pace) => show(line, pace),
    () => {
      lines.delete(path);
      line.append(h("span", { class: "muted" }, "Your time cannot be compared just now."));
    },
  );
  return line;
}

/**
 * @param {HTMLElement} line
 * @param {Pace} pace
 */
function show(line, { verdict, others, slower, median_ms: median, par_ms: par, shared, waited_ms: waited }) {
  if (shared)
    return line.append(h("span", { class: "muted" }, "A shared board's time is not compared with par."));
  const beaten = slower === others ? "all" : `${slower || "none"} of`;
  const detail = others
    ? `You beat ${beaten} ${others} other solvers. Median: ${clockTime(median ?? 0)}.`
    : par
      ? `The estimated par is ${clockTime(par)}.`
      : "This chart has no par, and too few solvers to compare with.";
  line.dataset.verdict = verdict ?? "";
  if (verdict) line.append(h("strong", {}, (others ? AMONG_SOLVERS : AGAINST_PAR)[verdict]), " ");
  line.append(h("span", { class: "muted" }, detail, waited ? " Your wait for the start is left out." : ""));
}
