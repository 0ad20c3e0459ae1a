// Makes a PDF booklet of a challenge, a set or a chart's text.

import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../../lib/files";
import { t } from "../../lib/messages";
import { stored } from "../../lib/storage";
import { Refusal } from "../../net/api";
import { Button, type ButtonProps } from "../controls/button";
import { Form, Select } from "../controls/form";
import { confirmed, Dialog, openDialog } from "../dialog/dialog";
import { type Paper, usualPaper } from "./paper";

/** `text` is a chart file or a link. */
export type Printable = { challenge: string } | { set: string } | { text: string };

const chosen = stored("localStorage", "print", { paper: usualPaper(navigator.language) });

export function PrintButton({ of, ...rest }: { of: Printable } & Omit<ButtonProps, "onClick">) {
  return (
    <Button id="print" {...rest} onClick={() => openPrintDialog(of)}>
      {rest.children ?? t("Print")}
    </Button>
  );
}

export function openPrintDialog(of: Printable) {
  return openDialog((close) => <PrintDialog of={of} onClose={() => close()} />);
}

function PrintDialog({ of, onClose }: { of: Printable; onClose: () => void }) {
  const [paper, setPaper] = useState<Paper>(chosen.load().paper);
  const [isBusy, setBusy] = useState(false);
  const leaving = useRef(new AbortController()).current;
  useEffect(() => () => leaving.abort(), [leaving]);

  async function print() {
    chosen.save({ paper });
    setBusy(true);
    try {
      const file = await bookletIfAgreed(of, paper, leaving.signal);
      if (!file) return;
      saveFile(file);
      onClose();
    } finally {
      setBusy(false);
    }
  }

  const papers: [Paper, string][] = [
    ["a4", t("A4")],
    ["letter", t("US Letter")],
  ];
  return (
    <Dialog id="print-dialog" title={t("Print a booklet")} onClose={onClose}>
      <Form class="stack" onSubmit={print}>
        <p>
          {"set" in of
            ? t("A PDF with the rules, each chart with a QR code to play it, and the solutions at the end.")
            : t("A PDF with the rules, the chart with a QR code to play it, and the solution at the end.")}
        </p>
        <Select id="paper" label={t("Paper")} value={paper} options={papers} onChange={setPaper} />
        <div class="row end">
          <Button type="submit" look="primary" aria-disabled={isBusy}>
            {isBusy ? t("Making the PDF…") : t("Download the PDF")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

/** The server refuses once if printing would cost a timed attempt. */
async function bookletIfAgreed(of: Printable, paper: Paper, signal: AbortSignal) {
  try {
    return await booklet(of, { paper, as_hint: false }, signal);
  } catch (refusal) {
    if (!(refusal instanceof Refusal && refusal.code === "at-stake")) throw refusal;
    if (!(await confirmed(t("Print it anyway?"), refusal.message, t("Print")))) return null;
    return booklet(of, { paper, as_hint: true }, signal);
  }
}

async function booklet(of: Printable, options: object, signal: AbortSignal) {
  const [path, text] =
    "text" in of
      ? ["/booklets", of.text]
      : ["set" in of ? `/sets/${of.set}/booklet` : `/challenges/${of.challenge}/booklet`];
  let response: Response;
  let answer: Blob | Refusal;
  try {
    const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify({ ...options, text })];
    response = await fetch(`/api${path}`, { method: "POST", headers, body, signal });
    answer = await (response.ok ? response.blob() : response.json());
  } catch {
    throw new Refusal("unavailable", t("The server cannot be reached. Try again in a moment."));
  }
  if (!(answer instanceof Blob)) throw new Refusal(answer.code, answer.message, answer.about);
  const name = /filename\*=UTF-8''(.+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([answer], decodeURIComponent(name ?? "booklet.pdf"), { type: answer.type });
}
