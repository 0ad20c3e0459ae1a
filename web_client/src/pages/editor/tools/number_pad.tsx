import type { ComponentChildren } from "preact";
import type { ClueEntry } from "wire";
import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import { Icon } from "../../../parts/controls/icon";
import { cursor } from "../canvas/cursor";
import { BACK, LESS, MORE, TURN } from "./typed";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

interface NumberPadProps {
  entry: ClueEntry;
  /** Stands in for the keys until a place is chosen. */
  help: string;
  onKey: (key: string) => void;
}

export function NumberPad({ entry, help, onKey }: NumberPadProps) {
  if (!cursor.value) return <p class="tool-help">{help}</p>;
  const most = entry.most ?? Infinity;
  const digits = DIGITS.filter((digit) => (digit === "0" ? !entry.least || most > 9 : Number(digit) <= most));
  const key = (name: string, face: ComponentChildren = name, label?: string) => (
    <Button key={name} aria-label={label} title={label} onClick={() => onKey(name)} onMouseDown={keepFocus}>
      {face}
    </Button>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in every browser
    <div class="number-pad" role="group" aria-label={t("Keys")}>
      {digits.map((digit) => key(digit))}
      {entry.choices?.map(({ name }) => key(name))}
      {entry.form === "arrow" &&
        key(TURN, <Icon path="M19 12a7 7 0 1 1-2.500-5.400M17 3v4h-4" />, t("Turn the arrow"))}
      {key(LESS, "−", t("One less"))}
      {key(MORE, "+", t("One more"))}
      {key(BACK, <Icon path="M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6" />, t("Delete"))}
    </div>
  );
}

/** After a click on a tool or a key, the keyboard still acts on the board. */
export function keepFocus(event: Event) {
  event.preventDefault();
}
