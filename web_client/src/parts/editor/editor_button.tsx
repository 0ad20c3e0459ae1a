import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../../input/editor";
import type { Intent } from "../../input/intents";
import { Button, type ButtonProps } from "../controls/button";

interface EditorButtonProps extends ButtonProps {
  editor: Editor;
  intent: Intent;
  /** If it goes while it has the focus, the next button gets it, and not the board. */
  passesFocusOn?: boolean;
}

/** A click leaves the focus on the board, so that Space goes on marking. */
export function EditorButton({ editor, intent, passesFocusOn, onClick, ...rest }: EditorButtonProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = button.current;
    return () => {
      if (document.activeElement !== element) return;
      const next = element?.nextElementSibling;
      if (passesFocusOn && next instanceof HTMLElement) next.focus();
      else editor.refocus();
    };
  }, [editor]);
  return (
    <Button
      {...rest}
      ref={button}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        editor.handle(intent);
        onClick?.(event);
      }}
    />
  );
}

/** One in the line under the board. A click on it also brings the focus back from elsewhere. */
export function LineButton(props: EditorButtonProps) {
  return (
    <EditorButton
      {...props}
      onClick={({ currentTarget }) => document.activeElement !== currentTarget && props.editor.refocus()}
    />
  );
}
