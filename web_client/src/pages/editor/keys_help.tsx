import { t } from "../../lib/messages";

const KEYS: [keys: string[], what: string][] = [
  [["←", "↑", "↓", "→"], t("Move. With Shift, sweep as a drag does.")],
  [[",", "."], t("Go to the place before, or the next.")],
  [["Enter"], t("Use the tool.")],
  [["0–9"], t("Type a number, with any tool in hand.")],
  [["PgUp", "PgDn"], t("Add one, or take one away.")],
  [["T"], t("Turn an arrow.")],
  [["Del"], t("Take it away, as a right click does.")],
  [["[", "]"], t("Change the tool.")],
  [["C", "O", "W", "E"], t("Choose a clue, Room, Wall or Erase.")],
  [["Z", "Y"], t("Undo and redo.")],
  [["+", "−"], t("Zoom.")],
];

export function KeysHelp() {
  return (
    <details class="editor-keys">
      <summary>{t("Keys")}</summary>
      <dl class="muted">
        {KEYS.map(([keys, what]) => (
          <div key={what}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
