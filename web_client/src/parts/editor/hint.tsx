import "./hint.css";
import type { Editor } from "../../input/editor";
import type { HintCard } from "../../input/state";
import { sentences, t } from "../../lib/messages";
import { Steady } from "../board/steady";
import { Icon } from "../controls/icon";
import { LineButton } from "./editor_button";

export function Hint({ editor, card }: { editor: Editor; card: HintCard }) {
  const { stages, shown, aside, canSkip } = card;
  const { reason, key, onward } = stages[shown];
  const name = t("{name}.", { name: card.name });
  const control = (type: "back" | "hint-back" | "hint-skip", label: string) => ({
    editor,
    intent: { type },
    title: label,
    "aria-label": label,
  });
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div class="hint" role="group" aria-label={t("Hint")}>
      {/* The dots allow for the bold name, which is wider. */}
      <Steady texts={stages.map((stage) => sentences(name, stage.reason, stage.key, "……"))}>
        <strong>{name}</strong> {reason} <span class="key">{aside || key}</span>
      </Steady>
      <div class="hint-controls">
        <LineButton {...control("back", t("Dismiss the hint"))}>
          <Icon path="m7 7 10 10M17 7 7 17" />
        </LineButton>
        <span class="count">{t("{number} of {total}", { number: shown + 1, total: stages.length })}</span>
        <LineButton {...control("hint-back", t("Back"))} aria-disabled={shown === 0}>
          <Icon path="m14 7-5 5 5 5" />
        </LineButton>
        {canSkip && (
          <LineButton {...control("hint-skip", t("Skip to the conclusion"))} passesFocusOn>
            <Icon path="m7 7 5 5-5 5m6-10 5 5-5 5" />
          </LineButton>
        )}
        <LineButton editor={editor} intent={{ type: "hint-on" }} look="primary" class="onward">
          {onward}
        </LineButton>
      </div>
    </div>
  );
}
