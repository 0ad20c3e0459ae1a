import type { Pace } from "wire";
import { clockTime } from "../../lib/format";
import { sentences, t } from "../../lib/messages";

export function paceVerdict({ verdict, others, shared }: Pace) {
  if (!verdict || shared) return "";
  return others
    ? t("{verdict, select, fast {Faster than most} slow {Slower than most} other {A typical time}}", {
        verdict,
      })
    : t("{verdict, select, fast {Faster than par} slow {Slower than par} other {About par}}", { verdict });
}

export function paceDetail(pace: Pace) {
  if (pace.shared) return t("A shared board's time is not compared with par.");
  return sentences(comparison(pace), !!pace.waited_ms && t("Your wait for the start is left out."));
}

function comparison({ others, slower = 0, median_ms: median, par_ms: par }: Pace) {
  if (!others)
    return par
      ? t("The estimated par is {time}.", { time: clockTime(par) })
      : t("This chart has no par, and too few solvers to compare with.");
  return sentences(
    slower === others
      ? t("You beat all {others, number} other solvers.", { others })
      : t("You beat {slower, plural, =0 {none} other {#}} of {others, number} other solvers.", {
          slower,
          others,
        }),
    t("Median: {time}.", { time: clockTime(median ?? 0) }),
  );
}
