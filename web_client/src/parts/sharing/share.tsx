import { useState } from "preact/hooks";
import { copy } from "../../lib/clipboard";
import { t } from "../../lib/messages";
import { toast, toastError } from "../../lib/notices";
import { Button } from "../controls/button";
import { Dialog, openDialog } from "../dialog/dialog";

/** Copies, and says so. Call it in a click's handler. If `text` fails, its message is shown. */
export async function share(text: string | Promise<string>, done = t("Link copied.")) {
  try {
    if (await copy(text)) return toast(done);
  } catch (refusal) {
    return toastError(refusal as Error);
  }
  const ready = await text;
  if (await openDialog<boolean>((close) => <CopyDialog text={ready} close={close} />)) toast(done);
}

/** For a browser that would not copy, because the click was a network request ago. This gives it a new click. */
function CopyDialog({ text, close }: { text: string; close: (isCopied?: boolean) => void }) {
  const [hasFailed, setFailed] = useState(false);
  return (
    <Dialog id="copy-sheet" title={t("Ready to copy")} onClose={() => close()}>
      <input
        readonly
        value={text}
        aria-label={t("Text to copy")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button look="primary" onClick={async () => ((await copy(text)) ? close(true) : setFailed(true))}>
        {t("Copy")}
      </Button>
      <p class="muted" role="status">
        {hasFailed && t("Select the text, and copy it by hand.")}
      </p>
    </Dialog>
  );
}
