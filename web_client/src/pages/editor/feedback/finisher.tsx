import { sentences, t } from "../../../lib/messages";
import { GRADES } from "../../../parts/chart/fresh_chooser";
import { Button } from "../../../parts/controls/button";
import { Select } from "../../../parts/controls/form";
import { symmetry } from "../state";
import { accept, askToFinish, dismiss, offered, search } from "./finish";
import { Sheet } from "./sheet";
import { choices } from "./showing";
import { suggestionText } from "./words";

export function Finisher() {
  const saved = choices.load().grade;
  const grade = Object.hasOwn(GRADES, saved) ? saved : "medium";
  const ask = () => void askToFinish(grade);
  const { suggestion, refusal, grade: asked = grade } = search.value ?? {};
  const isLooking = !!search.value && !suggestion && !refusal;
  const text = suggestion ? sentences(...suggestionText(suggestion, asked)) : refusal?.message;
  return (
    <div class="finisher stack">
      <div class="row">
        <Select
          label={t("Grade to aim for")}
          value={grade}
          options={Object.keys(GRADES).map((each) => [each, GRADES[each] ?? each])}
          onChange={(grade) => choices.save({ grade })}
        />
        <Button class="grow" onClick={ask}>
          {t("Finish it for me")}
        </Button>
      </div>
      {search.value && (
        <Sheet label={t("Suggestion")} onClose={dismiss}>
          <p role="status">{text ?? t("Looking for a way to finish it…")}</p>
          {offered.value && symmetry.value && (
            <p class="muted">{t("Suggestions do not follow the symmetry.")}</p>
          )}
          {isLooking && <progress aria-hidden="true" />}
          <div class="even-buttons">
            {offered.value && (
              <Button look="primary" guarded onClick={accept}>
                {t("Accept")}
              </Button>
            )}
            <Button key="again" aria-disabled={isLooking} onClick={() => isLooking || ask()}>
              {t("Ask again")}
            </Button>
            <Button key="close" onClick={dismiss}>
              {isLooking ? t("Cancel") : t("Dismiss")}
            </Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
