import "./panel.css";
import type { Feedback, Stake } from "wire";
import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import { Check } from "../../../parts/controls/form";
import { draft } from "../state";
import { checked, takeAsHint } from "./check";
import { search } from "./finish";
import { Finisher } from "./finisher";
import { Legend } from "./legend";
import { choices } from "./showing";
import { SolvingPath } from "./solving_path";
import { needlessText, stakeText } from "./words";

export function FeedbackPanel() {
  const { feedback, refusal } = checked.value;
  const { onBoard } = choices.load();
  const atStake = [refusal, search.value?.refusal].find((each) => each?.code === "at-stake");
  return (
    <div class="feedback-panel stack">
      {atStake && (
        <div class="notice stack">
          <p>{stakeText(atStake.about as Stake)}</p>
          <Button guarded onClick={takeAsHint}>
            {t("Check it anyway")}
          </Button>
        </div>
      )}
      <Check
        label={t("Show feedback on the board")}
        checked={onBoard}
        onChange={(onBoard) => choices.save({ onBoard })}
      />
      <Legend />
      <Finisher />
      {feedback?.answers === 1 && <OneAnswer feedback={feedback} problem={refusal?.message} />}
    </div>
  );
}

function OneAnswer({ feedback, problem }: { feedback: Feedback; problem?: string }) {
  if (feedback.left_out?.length) return <p class="muted">{problem ?? t("Working out the solving path…")}</p>;
  return (
    <div class="one-answer stack">
      <SolvingPath feedback={feedback} />
      {feedback.cut_short?.includes("path") && (
        <p class="muted">{t("There was no time to work out the solving path.")}</p>
      )}
      {draft.value.clues.length > 0 && <p class="muted">{needlessText(feedback)}</p>}
    </div>
  );
}
