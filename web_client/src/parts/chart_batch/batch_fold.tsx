import "./batch_fold.css";
import type { ComponentChildren } from "preact";
import { t } from "../../lib/messages";
import { FileButton } from "../chart/chart_files";
import { Button } from "../controls/button";
import { Field, Form } from "../controls/form";
import type { ChartBatch } from "./batch";

interface BatchFoldProps {
  batch: ChartBatch;
  title: string;
  /** The words of its button. */
  action: string;
  /** Shown above the field. */
  children: ComponentChildren;
}

/** A batch's form. Something round it takes dropped files, with `useDropZone(batch.takeFiles)`. */
export function BatchFold({ batch, title, action, children }: BatchFoldProps) {
  const { text, isOpen, status, errors, skipped, waiting } = batch;
  return (
    <details
      class="chart-batch"
      open={isOpen.value}
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{title}</summary>
      <Form class="stack" aria-label={title} onSubmit={() => batch.takePasted()}>
        {children}
        <Field label={t("Links, one on each line, or copied charts")}>
          <textarea
            rows={4}
            required
            spellcheck={false}
            wrap="off"
            value={text.value}
            onInput={(event) => {
              text.value = event.currentTarget.value;
            }}
          />
        </Field>
        <div class="row">
          <Button type="submit" aria-disabled={waiting.value > 0}>
            {action}
          </Button>
          <FileButton look="link" multiple onFiles={batch.takeFiles}>
            {t("Or choose files, or drop them here")}
          </FileButton>
        </div>
        <div class="stack" role="status">
          {status.value && <p class="muted">{status.value}</p>}
          {skipped.value.map((why) => (
            <p key={why} class="notice">
              {why}
            </p>
          ))}
        </div>
        <div class="error stack" role="alert">
          {errors.value.map((why) => (
            <p key={why}>{why}</p>
          ))}
        </div>
      </Form>
    </details>
  );
}
