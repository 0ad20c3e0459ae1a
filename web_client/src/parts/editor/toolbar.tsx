import "./toolbar.css";
import { DIGITS } from "../../board/slots";
import type { Editor } from "../../input/editor";
import { fillText } from "../../input/words";
import { classes } from "../../lib/classes";
import { listed, t } from "../../lib/messages";
import { prefs } from "../../lib/storage";
import type { ButtonProps } from "../controls/button";
import { Icon } from "../controls/icon";
import { EditorButton } from "./editor_button";

const MOST_CELLS_WITHOUT_ZOOM = 36;

const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  drop: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  fill: "M4 4h16v16H4zM9 9h.1M15 9h.1M9 15h.1M15 15h.1",
  restart: "M5 4v5h5M5 9a8 8 0 1 1-.5 5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  "toggle-zoom": "M3 10a7 7 0 0 0 14 0 7 7 0 0 0-14 0zm4 0h6m-3-3v6m5 2 6 6",
  trial: "M6 21V4h12l-3 4 3 4H6",
  keep: "m5 13 5 5 9-11",
  discard: "m6 6 12 12M18 6 6 18",
};

interface ToolbarProps {
  editor: Editor;
  wanted?: string;
}

export function Toolbar(props: ToolbarProps) {
  return (
    <div id="toolbar" class="toolbar">
      {Boolean(props.editor.view.drawing.digits?.length) && <DigitPad {...props} />}
      <Tools {...props} />
      <Actions {...props} />
    </div>
  );
}

function DigitPad({ editor }: ToolbarProps) {
  const { tool, digit: chosen } = editor.state;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div
      class={classes("pad", tool.value.kind === "pencil" && "pencils")}
      role="group"
      aria-label={t("Digits")}
    >
      {DIGITS.map((digit) => (
        <EditorButton
          key={digit}
          editor={editor}
          intent={{ type: "digit", digit }}
          class={classes(digit === chosen.value && "chosen")}
        >
          {digit}
        </EditorButton>
      ))}
    </div>
  );
}

function Tools({ editor, wanted }: ToolbarProps) {
  const { tools, cells } = editor.view.drawing;
  const chosen = editor.state.tool.value.id;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div class="tools" role="group" aria-label={t("Tools")}>
      {tools.map(({ id, label, keys }) => (
        <EditorButton
          key={id}
          editor={editor}
          intent={{ type: "tool", id }}
          title={t("{label} ({keys})", {
            label,
            keys: listed(
              keys.map((key) => key.toUpperCase()),
              "disjunction",
            ),
          })}
          class={classes(id === wanted && id !== chosen && "wanted")}
          aria-pressed={id === chosen}
        >
          <span class={`swatch ${id}`} aria-hidden="true" />
          {label}
        </EditorButton>
      ))}
      {cells.length > MOST_CELLS_WITHOUT_ZOOM && (
        <Action
          editor={editor}
          does="toggle-zoom"
          title={t("Zoom in or out (+ and -)")}
          aria-pressed={editor.state.hiddenWays.value.length > 0}
        >
          {t("Zoom")}
        </Action>
      )}
    </div>
  );
}

function Actions(props: ToolbarProps) {
  const { view, state, host, isOnTrial } = props.editor;
  return (
    <div class="actions">
      <Action {...props} does="undo" title={t("Undo (Z)")} disabled={!state.canUndo.value}>
        {t("Undo")}
      </Action>
      <Action {...props} does="redo" title={t("Redo (Y)")} class="redo" disabled={!state.canRedo.value}>
        {t("Redo")}
      </Action>
      {view.drawing.can_drop && (
        <Action
          {...props}
          does="drop"
          title={t("Let your stones fall (G)")}
          aria-pressed={state.isDropped.value}
        >
          {t("Drop")}
        </Action>
      )}
      <Action {...props} does="fill" title={t("{fill} (F)", { fill: fillText(view.drawing) })}>
        {t("Fill rest")}
      </Action>
      {/* It makes room for Keep and Discard, and is still in the menu. */}
      {!isOnTrial && (
        <Action {...props} does="restart" title={t("Clear the board (R)")} class="restart">
          {t("Restart")}
        </Action>
      )}
      {host.hint && !host.withholdsHints?.() && (
        <Action {...props} does="hint" title={t("A hint, or more of it (H)")}>
          {t("Hint")}
        </Action>
      )}
      {host.seat && prefs.load().trialButton && (
        <Action {...props} does="trial" title={t("Try marks from a checkpoint (Q)")} class="of-trial">
          {t("Trial")}
        </Action>
      )}
      {isOnTrial && (
        <>
          <Action {...props} does="keep" title={t("Keep the trial's marks (K)")} class="of-trial">
            {t("Keep")}
          </Action>
          <Action {...props} does="discard" title={t("Go back to the checkpoint (J)")} class="of-trial">
            {t("Discard")}
          </Action>
        </>
      )}
    </div>
  );
}

function Action({
  does,
  wanted,
  class: more,
  children,
  ...rest
}: ToolbarProps & ButtonProps & { does: keyof typeof ICONS }) {
  return (
    <EditorButton {...rest} intent={{ type: does }} class={classes(more, does === wanted && "wanted")}>
      <Icon path={ICONS[does]} />
      {children}
    </EditorButton>
  );
}
