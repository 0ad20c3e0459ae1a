import { t } from "../../../lib/messages";
import { feedback } from "../feedback/check";

/** What a setter should know before publishing a chart that lacks a single answer. */
export function AnswersWarning() {
  const answers = feedback.value?.answers;
  return (
    <p class="notice">
      {answers === 0 && t("It has no answer, so it cannot be published yet.")}
      {answers === 2 &&
        t("It still has several answers. Solvers will be told so, and any of them will count.")}
    </p>
  );
}
