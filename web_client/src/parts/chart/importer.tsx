import "./importer.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OwnChart } from "wire";
import { classes } from "../../lib/classes";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import type { Refusal } from "../../net/api";
import { Button } from "../controls/button";
import { Field } from "../controls/form";
import { confirmed } from "../dialog/dialog";
import { FileButton, readChartFile } from "./chart_files";
import { CreditFields, creditsOf } from "./credit_fields";
import { useDropZone } from "./drop_zone";

/** Something to do with a chart. It fails with a refusal if the chart is not taken. */
export type Use = [label: string, use: (chart: OwnChart) => Promise<unknown>];

interface ImporterProps {
  /** A button for each. Enter takes the first. */
  uses: Use[];
  /** One that was dropped elsewhere. */
  file?: File;
  /** Whether it asks for a title and an author. */
  hasCredits?: boolean;
  id?: string;
  class?: string;
  /** Shown above the field. */
  children?: ComponentChildren;
}

/** A form that takes a chart as a link, as pasted text, or as a chosen or dropped file. */
export function Importer({ uses, file, hasCredits = true, id, class: more, children }: ImporterProps) {
  const [text, setText] = useState("");
  const [credits, setCredits] = useState(creditsOf);
  const [status, setStatus] = useState("");
  const [error, setError] = useState("");

  async function offer(use: Use[1], chartText: string, acceptVariant = false) {
    setError("");
    try {
      await use({ source: "text", text: chartText, accept_variant: acceptVariant, ...credits });
    } catch (failure) {
      const { code, message } = failure as Refusal;
      if (code !== "variant-rules") setError(message);
      else if (await confirmed(t("Use the standard rules?"), message, t("Use it anyway")))
        offer(use, chartText, true);
    }
  }

  async function read([first]: (File | undefined)[]) {
    const content = await (first && readChartFile(first).catch(({ message }) => setError(message)));
    if (!first || content === undefined) return;
    setText(content);
    setError("");
    // An empty file goes on at once, to be refused as that.
    const waits = uses.length > 1 && content.trim();
    setStatus(waits ? t("Read {file}. Now choose what to do with it.", { file: isolated(first.name) }) : "");
    if (!waits) offer(uses[0][1], content);
  }

  useEffect(() => void read([file]), [file]);

  return (
    <form
      {...useDropZone(read)}
      id={id}
      class={classes("importer stack", more)}
      onSubmit={(event) => {
        event.preventDefault();
        offer(uses[Number(event.submitter?.getAttribute("value") ?? 0)][1], text);
      }}
    >
      {children}
      <Field label={t("A puzz.link link, or a copied chart")}>
        <textarea
          rows={1}
          required
          spellcheck={false}
          placeholder="https://puzz.link/p?stostone/…"
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setStatus("");
          }}
          // It is a text area so that pasted lines stay lines, but Enter should still send.
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </Field>
      <FileButton look="link" onFiles={read}>
        {t("Or choose a file, or drop one here")}
      </FileButton>
      <details hidden={!hasCredits}>
        <summary>{t("Give it a title or an author")}</summary>
        <CreditFields value={credits} onChange={setCredits} />
      </details>
      <p class="muted" role="status">
        {status}
      </p>
      <p class="error" role="alert">
        {error}
      </p>
      <div class="row">
        {uses.map(([label], index) => (
          <Button
            key={label}
            type="submit"
            look={uses.length === 1 ? "primary" : undefined}
            class="grow"
            value={index}
          >
            {label}
          </Button>
        ))}
      </div>
    </form>
  );
}
