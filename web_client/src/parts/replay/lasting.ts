import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";

export function lasting(ms: number) {
  return ms < 59_500
    ? t("{seconds}\u00a0s", { seconds: Math.max(1, Math.round(ms / 1000)) })
    : clockTime(ms + 500);
}
