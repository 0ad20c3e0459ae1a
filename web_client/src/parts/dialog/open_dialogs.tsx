// Which dialogs are open. A first board needs only this, and each dialog's view comes in a later chunk.

import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";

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
