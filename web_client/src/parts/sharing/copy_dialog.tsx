import { useState } from "preact/hooks";
import { copy } from "../../lib/clipboard";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";
import { Dialog } from "../dialog/dialog";

/** For a browser that would not copy, because the click was a network request ago. This gives it a new click. */
export function CopyDialog({ text, close }: { text: string; close: (isCopied?: boolean) => void }) {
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
