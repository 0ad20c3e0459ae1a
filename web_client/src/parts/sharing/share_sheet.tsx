import "./share_sheet.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copy } from "../../lib/clipboard";
import { t } from "../../lib/messages";
import { Button } from "../controls/button";
import { Dialog, openDialog } from "../dialog/dialog";
import { drawResult } from "./result_picture";
import { resultText, type SharedResult } from "./shared_result";

/**
 * Hands the picture and the text to the device's own sheet. Where there is none, as on plain http, they can
 * be copied and saved. Call it in a click's handler: a browser opens its sheet only for a moment after one.
 */
export async function shareResult(result: SharedResult) {
  const picture = drawResult(document.createElement("canvas"), result);
  const png = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve));
  const file = new File(png ? [png] : [], result.fileName, { type: "image/png" });
  if (navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file], text: resultText(result) });
    } catch (error) {
      // The player closed the sheet, or it is open already.
      if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return;
    }
  }
  const address = URL.createObjectURL(file);
  await openDialog((close) => (
    <ShareSheet result={result} file={file} address={address} onClose={() => close()} />
  ));
  URL.revokeObjectURL(address);
}

interface ShareSheetProps {
  result: SharedResult;
  file: File;
  address: string;
  onClose: () => void;
}

function ShareSheet({ result, file, address, onClose }: ShareSheetProps) {
  const [status, setStatus] = useState(t("The picture and the text give nothing away."));
  // The pages' policy lets no image come from a blob, so the preview is drawn again.
  const preview = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (preview.current && drawResult(preview.current, result)), [result]);
  const text = resultText(result);

  const copyText = async () =>
    setStatus((await copy(text)) ? t("The text is copied.") : t("Select the text, and copy it by hand."));
  const copyPicture = () =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => setStatus(t("The picture is copied.")),
      () => setStatus(t("This browser would not copy the picture. Save it instead.")),
    );

  return (
    <Dialog id="share-sheet" title={t("Share your result")} onClose={onClose}>
      <canvas ref={preview} role="img" aria-label={t("A picture of this result, beside a pile of stones")} />
      <p class="share-text">{text}</p>
      <div class="row">
        <Button look="primary" autofocus onClick={copyText}>
          {t("Copy text")}
        </Button>
        {"ClipboardItem" in window && <Button onClick={copyPicture}>{t("Copy picture")}</Button>}
        <Button href={address} download={file.name}>
          {t("Save picture")}
        </Button>
      </div>
      <p class="muted" role="status">
        {status}
      </p>
    </Dialog>
  );
}
