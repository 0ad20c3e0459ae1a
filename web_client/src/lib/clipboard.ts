/**
 * To be called in a click's handler, before anything is awaited: WebKit lets a page copy only then.
 * @param text If it fails, so does this.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else await copyOnArrival(text);
    return true;
  } catch {
    // A page from the home network is no secure context, and has no `navigator.clipboard`.
    return copyBySelecting(typeof text === "string" ? text : await text);
  }
}

async function copyOnArrival(text: Promise<string>) {
  const type = "text/plain";
  const blob = text.then((arrived) => new Blob([arrived], { type }));
  // The caller hears of a failure through `text`.
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

function copyBySelecting(text: string) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    className: "unseen",
    readOnly: true,
    value: text,
  });
  // Safari gives a clicked button no focus, and outside an open dialog nothing can be selected.
  (document.querySelector(":modal") ?? document.body).append(field);
  field.style.position = "fixed";
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
