import { useState } from "preact/hooks";
import type { PinnedBatch, SetInfo } from "wire";
import { dateText } from "../../lib/dates";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { Button } from "../../parts/controls/button";
import { Check, Form, TextField } from "../../parts/controls/form";
import { DeleteSet } from "./makers_card";
import { PATH } from "./state";

export function OperatorsCard({ set: { charts, yours } }: { set: SetInfo }) {
  const [first, setFirst] = useState("");
  const [evenIfSeen, setEvenIfSeen] = useState(false);
  const [pinned, setPinned] = useState<PinnedBatch>();

  async function pin() {
    setPinned(await api(`/admin${PATH}/dailies`, { first: first || null, even_if_seen: evenIfSeen }));
  }

  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("For operators")}</h2>
        <a href="/admin#calendar">{t("The calendar")}</a>
      </div>
      {charts.length > 0 && (
        <Form class="stack" onSubmit={pin}>
          <p class="muted">
            {t(
              "Each chart goes to the next free day of the daily for its genre, and its own link is closed until that day is past.",
            )}
          </p>
          <TextField label={t("First day, if not tomorrow")} type="date" value={first} onChange={setFirst} />
          <Check
            label={t("Allow charts that players have had")}
            checked={evenIfSeen}
            onChange={setEvenIfSeen}
          />
          <Button type="submit">{t("Pin as dailies")}</Button>
          <div class="stack" role="status">
            {pinned && <Outcome {...pinned} />}
          </div>
        </Form>
      )}
      {!yours && <DeleteSet path={`/admin${PATH}`} thenTo="/admin" />}
    </section>
  );
}

function Outcome({ charts, skipped }: PinnedBatch) {
  const days = charts.flatMap(({ date, is_new: isNew }) => (isNew ? [date] : [])).sort();
  const [first, last] = [days.at(0), days.at(-1)].map((day) => (day ? dateText(day) : ""));
  return (
    <>
      <p>
        {first === last
          ? t(
              "{count, plural, =0 {No chart was pinned.} one {Pinned # chart to {first}.} other {Pinned # charts to {first}.}}",
              {
                count: days.length,
                first,
              },
            )
          : t("Pinned {count} charts, from {first} to {last}.", { count: days.length, first, last })}
      </p>
      {skipped.map((why) => (
        <p key={why} class="notice">
          {why}
        </p>
      ))}
    </>
  );
}
