import type { DrawnChart } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Board } from "../../parts/board/board";

/** Only its maker sees a chart without starting it. */
export function OwnChart({ id, revision }: { id: string; revision: number }) {
  const drawing = useLoad<DrawnChart>(`/challenges/${id}/drawing?revision=${revision}`, { isQuiet: true })
    .value?.drawing;
  return drawing ? <Board drawing={drawing} label={t("Your chart")} /> : null;
}
