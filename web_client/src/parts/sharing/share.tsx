import { copy } from "../../lib/clipboard";
import { lazy } from "../../lib/lazy";
import { t } from "../../lib/messages";
import { toast, toastError } from "../../lib/notices";
import { openDialog } from "../dialog/open_dialogs";

const byHand = lazy(() => import("./copy_dialog"));

/** Copies, and says so. Call it in a click's handler. If `text` fails, its message is shown. */
export async function share(text: string | Promise<string>, done = t("Link copied.")) {
  try {
    if (await copy(text)) return toast(done);
  } catch (refusal) {
    return toastError(refusal as Error);
  }
  const [ready, chunk] = [await text, await byHand.need()];
  if (chunk && (await openDialog<boolean>((close) => <chunk.CopyDialog text={ready} close={close} />)))
    toast(done);
}
