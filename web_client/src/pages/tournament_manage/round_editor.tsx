import { useState } from "preact/hooks";
import type { ChartListing, RoundPlan } from "wire";
import { sizeText } from "../../lib/format";
import { listed, t } from "../../lib/messages";
import { site } from "../../lib/site";
import { difficultyText } from "../../parts/chart/billing";
import { FileButton, readChartFile } from "../../parts/chart/chart_files";
import { useDropZone } from "../../parts/chart/drop_zone";
import { FreshChooser, GenreTiles } from "../../parts/chart/fresh_chooser";
import { offerChart } from "../../parts/chart_batch/batch";
import { Button } from "../../parts/controls/button";
import { Form, Select, TextField } from "../../parts/controls/form";
import { Dialog } from "../../parts/dialog/dialog";
import type { Desk } from "./desk";
import { mayOverwrite, type Options, TextArea } from "./forms";
import { isLatest, planIn, type RoundField } from "./plans";
import { RoundActions } from "./round_actions";
import { chartText } from "./rounds";
import { newKey } from "./shared_programme";

const LABELS = {
  source: t("Chart"),
  fresh: t("Chart"),
  collection: t("Which one"),
  text: t("A puzz.link link, or a copied chart"),
  kind: t("Raced as"),
  minutes: t("Limit in minutes"),
  weight: t("Weight: its points are multiplied by"),
  cut: t("Cut: how many go on after it"),
  title: t("Name, if you like"),
};
const SOURCES: Options = [
  ["fresh", t("A fresh one")],
  ["collection", t("From the collection")],
  ["text", t("Your own")],
];
const KINDS: Options = [
  ["points", t("Points")],
  ["warm-up", t("A warm-up")],
  ["knockout", t("A knockout")],
];

/** It stays the same until a round has been added under it. */
let keyOfNew = newKey();

/** The dialog in which a round is added or changed. Closing it keeps what was typed for the next time. */
export function RoundEditor({ desk, roundKey }: { desk: Desk; roundKey: string }) {
  const { programme, editing, builtIn } = desk;
  const { window, teams, rounds } = programme.value;
  const { draft, round: known } = desk.roundDraft(roundKey);
  const [round, { source, kind, fresh }] = [known.value, draft.values];
  const [fileError, setFileError] = useState("");
  const labels = window ? { ...LABELS, weight: t("Points") } : LABELS;
  const field = (name: RoundField) => ({ label: labels[name], ...draft.field(name) });
  const kept: Options =
    round && round.chart.source !== "fresh"
      ? [[round.id, t("Keep: {chart}", { chart: chartText(round) })]]
      : [];
  const isCutOpen = !round?.is_fixed || (round.rooms.length > 0 && isLatest(round, programme.value));

  function close() {
    // Another round may have been opened while this one's chart was being checked.
    if (editing.value === roundKey) editing.value = null;
  }

  function finish() {
    draft.drop();
    close();
  }

  async function read(files: File[]) {
    if (!files.length) return;
    setFileError("");
    await Promise.all(files.map(readChartFile)).then(
      (texts) => draft.enter({ source: "text", text: texts.join("\n") }),
      ({ message }) => setFileError(message),
    );
  }

  function wordsFor(name: RoundField, value: string) {
    if (name === "kind") return new Map(KINDS).get(value);
    const isChart = name === "source" || name === "fresh" || name === "collection";
    return isChart && known.value ? chartText(known.value) : undefined;
  }

  async function send(plan: RoundPlan) {
    if (round) return programme.change(roundKey, plan);
    await programme.add(keyOfNew, plan);
    keyOfNew = newKey();
  }

  async function save() {
    setFileError("");
    await programme.refresh();
    if (round && !(await mayOverwrite(draft, labels, wordsFor))) return;
    const plan = planIn(draft, known.value, site.genres);
    await (typeof plan.chart === "string"
      ? offerChart(plan.chart, (chart) => send({ ...plan, chart }))
      : send(plan));
    finish();
  }

  const title = round ? <bdi>{round.name}</bdi> : window ? t("A new chart") : t("A new round");
  return (
    <Dialog {...useDropZone(read)} class="round-editor" title={title} onClose={close}>
      <Form class="stack" onSubmit={save}>
        {!round?.is_fixed && (
          <>
            <Select {...field("source")} options={[...kept, ...SOURCES]} />
            {source === "fresh" && (
              <FreshChooser
                value={JSON.parse(fresh)}
                onChange={(choice) => draft.enter({ fresh: JSON.stringify(choice) })}
              />
            )}
            {source === "collection" && <BuiltInChooser {...field("collection")} charts={builtIn} />}
            {source === "text" && (
              <>
                <TextArea {...field("text")} rows={2} required spellcheck={false} wrap="off" dir="ltr" />
                <FileButton look="link" onFiles={read}>
                  {t("Or choose a file, or drop one here")}
                </FileButton>
              </>
            )}
            {(source === "collection" || source === "text") && (
              <p class="muted">{t("You do not score on a chart that you choose.")}</p>
            )}
            {!window && (
              <div class="row">
                <Select
                  {...field("kind")}
                  class="grow"
                  options={KINDS.filter(([each]) => each !== "knockout" || each === kind || !teams.length)}
                />
                <TextField
                  {...field("minutes")}
                  class="grow"
                  type="number"
                  required
                  min={0.01}
                  max={1440}
                  step="any"
                />
              </div>
            )}
            {(window || kind === "points") && (
              <TextField {...field("weight")} type="number" required min={0} max={1000} />
            )}
          </>
        )}
        {!window && !teams.length && kind !== "knockout" && isCutOpen && (
          <TextField {...field("cut")} type="number" min={2} max={1000} placeholder={t("Everyone")} />
        )}
        <TextField {...field("title")} maxLength={80} />
        {fileError && (
          <p class="error" role="alert">
            {fileError}
          </p>
        )}
        <div class="row">
          <Button type="submit" look="primary" class="grow">
            {t("Save")}
          </Button>
          {draft.isEdited && <Button onClick={finish}>{t("Discard changes")}</Button>}
        </div>
      </Form>
      {round && rounds.includes(round) && <RoundActions desk={desk} round={round} onDone={finish} />}
    </Dialog>
  );
}

interface BuiltInProps {
  label: string;
  charts: ChartListing[];
  value: string;
  onChange: (id: string) => void;
}

/** A genre by its picture, and then one of its few charts. */
function BuiltInChooser({ charts, ...field }: BuiltInProps) {
  const { genre } = charts.find(({ id }) => id === field.value) ?? charts[0];
  const inGenre = (wanted: string) => charts.filter((chart) => chart.genre === wanted);
  return (
    <>
      <GenreTiles value={genre} onChange={(other) => field.onChange(inGenre(other)[0]?.id ?? field.value)} />
      <Select
        {...field}
        options={inGenre(genre).map(({ id, title, size, difficulty }) => [
          id,
          listed([title ?? id, sizeText(size), difficulty && difficultyText(difficulty)], "unit"),
        ])}
      />
    </>
  );
}
