// Everything in a programme but its rounds.

import { useState } from "preact/hooks";
import { dateAndTime } from "../../lib/dates";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { Button } from "../../parts/controls/button";
import { Check, Form, Select, TextField } from "../../parts/controls/form";
import type { Desk } from "./desk";
import { Fold, mayOverwrite, type Options, TextArea } from "./forms";
import { changesIn, type SettingName } from "./plans";

const LABELS = {
  title: t("Title"),
  about: t("A few words for its page"),
  public: t("List it on the home page"),
  bots: t("Open it to bots: solves are not examined, and its page says so"),
  format: t("Format"),
  starts_at: t("Start the next round by itself at"),
  teams: t("Teams, one on each line, or none"),
  boards: t("Spectators see"),
  opens_at: t("Opens at (empty for now)"),
  closes_at: t("Closes at"),
  minutes: t("Minutes for each player"),
};
const FORMATS: Options = [
  ["rounds", t("Rounds that all race together")],
  ["contest", t("A contest, open for some days")],
];
const BOARDS: Options = [
  ["after", t("Counts, and boards later")],
  ["live", t("Boards (racers could peek)")],
];
const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");

export function Settings({ desk: { settings: draft, programme } }: { desk: Desk }) {
  const { values, edits, isEdited } = draft;
  const { has_begun: hasBegun, open_to_bots: isOpenToBots, group } = programme.value;
  // Counting them gives a new form, without the old one's error.
  const [discards, setDiscards] = useState(0);
  const field = (name: SettingName) => ({ label: LABELS[name], ...draft.field(name) });
  const box = (name: SettingName) => ({
    label: LABELS[name],
    checked: Boolean(values[name]),
    onChange: (isOn: boolean) => draft.enter({ [name]: isOn ? "on" : "" }),
  });
  // One that was edited before the start stays free, so that it can be put back.
  const isSettled = (name: SettingName) => hasBegun && !(name in edits);

  async function save() {
    await programme.refresh();
    if (!(await mayOverwrite(draft, LABELS, wordsFor))) return;
    const sent = draft.edits;
    await programme.post("programme", changesIn(draft, programme.value));
    draft.drop(sent);
    toast(t("Saved."));
  }

  function discard() {
    draft.drop();
    setDiscards(discards + 1);
  }

  return (
    <Fold title={t("Title, time and settings")} tag={isEdited && t("Not saved")} startsOpen={isEdited}>
      <Form key={discards} class="stack" aria-label={t("Settings")} onSubmit={save}>
        <TextField {...field("title")} required maxLength={80} />
        <TextArea {...field("about")} rows={3} maxLength={600} />
        {group ? (
          <p class="muted">{t("Only the group's members can see it, enter it or host it.")}</p>
        ) : (
          <Check {...box("public")} />
        )}
        <Check {...box("bots")} disabled={isOpenToBots && isSettled("bots")} />
        <Select {...field("format")} options={FORMATS} disabled={isSettled("format")} />
        {values.format === "rounds" && (
          <>
            <TextField {...field("starts_at")} type="datetime-local" />
            {values.starts_at && (
              <Button look="link" onClick={() => draft.enter({ starts_at: "" })}>
                {t("Clear the start time")}
              </Button>
            )}
            <TextArea {...field("teams")} rows={2} />
            <Select {...field("boards")} options={BOARDS} />
          </>
        )}
        {values.format === "contest" && (
          <>
            <TextField {...field("opens_at")} type="datetime-local" disabled={isSettled("opens_at")} />
            <TextField {...field("closes_at")} type="datetime-local" required />
            <TextField
              {...field("minutes")}
              type="number"
              required
              min={0.1}
              max={1440}
              step="any"
              disabled={isSettled("minutes")}
            />
          </>
        )}
        <p class="muted">
          {t("Times are in your time zone, {zone}. Players see them in theirs.", { zone: ZONE })}
        </p>
        <div class="row">
          <Button type="submit" look="primary" class="grow">
            {t("Save")}
          </Button>
          {isEdited && <Button onClick={discard}>{t("Discard changes")}</Button>}
        </div>
      </Form>
    </Fold>
  );
}

function wordsFor(name: SettingName, value: string) {
  if (name === "public" || name === "bots") return value ? t("Yes") : t("No");
  if (name === "format" || name === "boards") return new Map([...FORMATS, ...BOARDS]).get(value);
  return name.endsWith("_at") && value ? dateAndTime(Date.parse(value)) : undefined;
}
