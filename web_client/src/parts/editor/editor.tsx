import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Editor } from "../../input/editor";
import { lazy } from "../../lib/lazy";
import { t } from "../../lib/messages";
import { BoardElement } from "../board/board";
import { EditorButton, LineButton } from "./editor_button";
import { BoardPlace, Verdict } from "./play_area";
import { Toolbar } from "./toolbar";

const hintCard = lazy(() => import("./hint"));

const LOOK = { left: t("Look left"), right: t("Look right"), up: t("Look up"), down: t("Look down") };

interface EditorViewProps {
  editor: Editor;
  /** Borrows the line under the board, so that nothing moves. A fault or a hint comes first. */
  prompt?: ComponentChildren;
  underBoard?: ComponentChildren;
  /** The tool or the action that a lesson calls for. */
  wanted?: string;
}

/** A board to play on, with its line and its tools. It goes in a `PlayArea`. */
export function EditorView({ editor, prompt, underBoard, wanted }: EditorViewProps) {
  useLayoutEffect(() => {
    const stop = editor.show();
    if (editor.host.hint) hintCard.prefetch();
    if (!document.activeElement?.matches("input")) editor.focus();
    return stop;
  }, [editor]);
  return (
    <>
      <BoardPlace>
        <BoardElement view={editor.view} />
        <PanButtons editor={editor} />
      </BoardPlace>
      {underBoard}
      <Line editor={editor} prompt={prompt} />
      <Toolbar editor={editor} wanted={wanted} />
    </>
  );
}

function PanButtons({ editor }: EditorViewProps) {
  return editor.state.hiddenWays.value.map((way) => (
    <EditorButton
      key={way}
      editor={editor}
      intent={{ type: "pan", way }}
      class={`pan ${way}`}
      aria-label={LOOK[way]}
    />
  ));
}

function Line({ editor, prompt }: EditorViewProps) {
  const { tone, action, hint } = editor.state.remark.value;
  if (prompt && !tone) return prompt;
  const Hint = hint && hintCard.value?.Hint;
  return (
    <Verdict tone={tone} isTall={Boolean(editor.host.hint)}>
      {Hint ? <Hint editor={editor} card={hint} /> : <span>{editor.state.text}</span>}
      {action && (
        <LineButton editor={editor} intent={action.intent} aria-label={action.name}>
          {action.label}
        </LineButton>
      )}
    </Verdict>
  );
}
