// A game at a challenge in words.

import type { Runner } from "wire";
import { exactTime, isolated } from "../../../lib/format";
import { sentences, t } from "../../../lib/messages";

/** Whom a time is held against: the fastest of the others, and whoever sent the challenge. */
export function runsToBeat(
  { table, sender }: { table: { top: Runner[] }; sender: Runner | null },
  you: string | null,
): Runner[] {
  const fastest = table.top.find(({ player }) => player !== you);
  const runs = [fastest, sender?.player !== fastest?.player && sender];
  return runs.filter((run) => !!run).filter(({ player }) => player !== you);
}

export function gapsText(time: number, runs: Runner[]) {
  return sentences(...runs.map((run) => gapText(time, run)));
}

function gapText(time: number, run: Runner) {
  const [name, gap] = [isolated(run.name), exactTime(Math.abs(time - run.time_ms))];
  if (time === run.time_ms) return t("You tied with {name}.", { name });
  return time < run.time_ms
    ? t("You beat {name} by {gap}.", { name, gap })
    : t("{name} was faster by {gap}.", { name, gap });
}

/** @param isWhole The server sends only so many of the table's `solvers`. */
export function fieldText(solvers: number, isWhole: boolean) {
  if (!solvers) return t("Nobody has a time here yet.");
  return isWhole
    ? t("You race those who went before.")
    : t("You race the fastest of the {solvers} who went before.", { solvers });
}
