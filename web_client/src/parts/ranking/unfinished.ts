import type { Result } from "wire";
import { t } from "../../lib/messages";
import { standingText } from "../people/standing";

/** Why a racer has no time, and how far they got, if that is known. */
export function unfinishedText(result: Pick<Result, "status" | "reason" | "progress">) {
  const [standing, percent] = [standingText(result), Math.round(100 * (result.progress ?? 0))];
  return percent ? t("{standing} at {percent}%", { standing, percent }) : standing;
}
