import "./dialog.css";
import type { ComponentChildren, TargetedMouseEvent } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";
import { openDialog } from "./open_dialogs";

export * from "./open_dialogs";

interface DialogProps {
  title: ComponentChildren;
  /** It has been closed, by Escape, a press beside it or its button. Stop rendering it. */
  onClose: () => void;
  /** For one that ends with buttons of its own, and so needs no Close. */
  isQuestion?: boolean;
  id?: string;
  class?: string;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, isQuestion, children, ...rest }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  // A drag that selects text may end outside, and must close nothing.
  const wasPressedBeside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same
    <dialog
      {...rest}
      ref={element}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        wasPressedBeside.current = isBeside(event);
      }}
      onClick={(event) => wasPressedBeside.current && isBeside(event) && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {!isQuestion && (
          <Button look="quiet" onClick={onClose}>
            {t("Close")}
          </Button>
        )}
      </div>
      {children}
    </dialog>
  );
}

/** WebKit has no `closedby` to do this. */
function isBeside({ target, currentTarget, clientX: x, clientY: y }: TargetedMouseEvent<HTMLDialogElement>) {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

export async function confirmed(
  title: string,
  text: ComponentChildren,
  action: string,
  refusal = t("Cancel"),
  { guarded = false } = {},
) {
  const answer = await openDialog<boolean>((close) => (
    <Dialog id="confirm" title={title} isQuestion onClose={() => close()}>
      <p>{text}</p>
      <div class="row end">
        <Button onClick={() => close()}>{refusal}</Button>
        <Button look="primary" autofocus guarded={guarded} onClick={() => close(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  ));
  return answer === true;
}
