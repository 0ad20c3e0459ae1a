import type { Result } from "wire";
import { t } from "../../lib/messages";

const STANDINGS = {
  solving: t("Solving"),
  solved: t("Solved"),
  "gave-up": t("Gave up"),
  "timed-out": t("Out of time"),
  absent: t("Did not start"),
  left: t("Left"),
  removed: t("Removed"),
  stopped: t("Stopped early"),
};

/** For a racer who has no time to show. */
export function standingText({ status, reason }: Pick<Result, "status" | "reason">) {
  return STANDINGS[reason ?? status];
}
