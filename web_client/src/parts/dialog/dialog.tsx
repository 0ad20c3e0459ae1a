import "./dialog.css";
import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, type TargetedMouseEvent } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";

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

const opened = signal<{ id: number; view: ComponentChildren; close: () => void }[]>([]);
let lastId = 0;

/** For a dialog that is a step of an action. Gives what it was closed with. */
export function openDialog<Answer = void>(view: (close: (answer?: Answer) => void) => ComponentChildren) {
  return new Promise<Answer | undefined>((resolve) => {
    const id = ++lastId;
    function close(answer?: Answer) {
      opened.value = opened.peek().filter((each) => each.id !== id);
      // Once the dialog has gone, so that the caller can move the focus.
      queueMicrotask(() => resolve(answer));
    }
    opened.value = [...opened.peek(), { id, view: view(close), close }];
  });
}

let closings = 0;

/** For a lazy chunk that opens a dialog. Gives nothing if dialogs are closed meanwhile, as when a race starts. */
export async function ifStillWanted<Module>(arriving: Promise<Module | undefined>) {
  const before = closings;
  const module = await arriving;
  return closings === before ? module : undefined;
}

export async function openOnArrival<Module>(
  arriving: Promise<Module | undefined>,
  view: (module: Module, close: () => void) => ComponentChildren,
) {
  const module = await ifStillWanted(arriving);
  if (module) await openDialog((close) => view(module, () => close()));
}

/** Those of `openDialog`. */
export function closeDialogs() {
  closings++;
  for (const { close } of opened.peek()) close();
}

export function OpenDialogs() {
  return opened.value.map(({ id, view }) => <Fragment key={id}>{view}</Fragment>);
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
