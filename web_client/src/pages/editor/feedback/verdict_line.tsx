import "./verdict_line.css";
import { useEffect } from "preact/hooks";
import { t } from "../../../lib/messages";
import { Icon } from "../../../parts/controls/icon";
import { addLayer, draft, isCurrent, picture } from "../state";
import { checked, keepChecking } from "./check";
import { FeedbackLayer } from "./layer";
import { openCells } from "./reading";
import { verdictText } from "./words";

/** For no answer, one and several. */
const ICONS = ["m6 6 12 12M18 6 6 18", "m4 13 5 5L20 7", "M12 21v-8m0 0L5 5m7 8 7-8M5 10V5h5m4 0h5v5"];

addLayer(FeedbackLayer);

/** The chart is checked for as long as this is shown. */
export function VerdictLine() {
  useEffect(keepChecking, []);
  const drawing = isCurrent.value && picture.value?.drawing;
  const { feedback, refusal } = checked.value;
  const open = drawing && feedback ? openCells(feedback, drawing).length : 0;
  const text = drawing ? verdictText(checked.value, open, draft.value.clues.length) : "";
  // A chart that breaks a rule has no answer either.
  const answers = text ? (refusal?.code === "bad-chart" ? 0 : feedback?.answers) : undefined;
  return (
    <p class="verdict-line" data-answers={answers ?? undefined}>
      <span>
        {typeof answers === "number" && <Icon path={ICONS[answers]} />}
        {/* A screen reader hears each verdict, and not the wait before it. */}
        {!text && <span class="waiting">{drawing ? t("Checking…") : t("Getting the board ready…")}</span>}
        <span role="status">{text}</span>
      </span>
    </p>
  );
}
