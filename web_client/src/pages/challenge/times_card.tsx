import type { ComponentChildren } from "preact";
import type { ChallengeInfo, Challenger } from "wire";
import { exactTime } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Select } from "../../parts/controls/form";
import { Times, withOwnRow } from "../../parts/ranking/ranking";
import { solversText } from "../../parts/results/attempt";
import { Loaded } from "../../parts/shell/problem";

interface Props {
  challenge: ChallengeInfo;
  /** The revision whose table shows, if it is not the present one. */
  earlier: number | null;
  onChoose: (earlier: number | null) => void;
}

/** A revision's table, and under it the runs that did not enter it. */
export function TimesCard({ challenge, earlier, onChoose }: Props) {
  const { id } = challenge;
  const past = useLoad<ChallengeInfo>(earlier !== null && `/challenges/${id}?revision=${earlier}`, {
    topic: [`challenge:${id}`, "me"],
  });
  const solvers = (earlier === null ? challenge : past.value)?.table.solvers ?? 0;
  const choices = tablesOf(challenge);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("Times")}</h2>
        <span class="muted">{solvers > 0 && solversText(solvers)}</span>
      </div>
      {choices.length > 1 && (
        <Select
          label={t("Times stay with the revision on which they were made")}
          value={choices.some(([number]) => number === earlier) ? earlier : null}
          options={choices}
          onChange={onChoose}
        />
      )}
      {earlier === null ? (
        <Runs challenge={challenge} />
      ) : (
        <Loaded from={past}>{(then) => <Runs challenge={then} />}</Loaded>
      )}
    </section>
  );
}

/** The latest first. Revisions that have the same chart have one table, which goes by the last of them. */
function tablesOf({ id, published }: ChallengeInfo): [number | null, string][] {
  const latestFirst = published?.id === id ? [...published.revisions].reverse() : [];
  return latestFirst
    .filter((each) => each === latestFirst.find(({ table }) => table === each.table))
    .map(({ number }, index) =>
      index
        ? [number, t("Revision {number}", { number })]
        : [null, t("Revision {number}, the present one", { number })],
    );
}

function Runs({ challenge: { table, replays, unranked } }: { challenge: ChallengeInfo }) {
  const { solvers, top, you } = table;
  return (
    <>
      <Times
        id="times"
        label={t("Times")}
        rows={withOwnRow(top, you)}
        you={you?.player}
        total={solvers}
        withReplays={replays}
        leftOut={table.left_out}
        empty={t("Nobody has a time yet.")}
      />
      {unranked.map((challenger) => (
        <p key={challenger.player} class="muted unranked">
          {unrankedText(challenger)}
        </p>
      ))}
    </>
  );
}

function unrankedText({ name, time_ms: time, why_practice: why }: Challenger) {
  const who = { name, b: (words: ComponentChildren) => <strong dir="auto">{words}</strong> };
  if (time === null) return rich("<b>{name}</b> did not finish.", who);
  const values = { ...who, time: exactTime(time) };
  return why === "hint"
    ? rich("<b>{name}</b> took {time}, with a hint.", values)
    : rich("<b>{name}</b> took {time}, as practice.", values);
}
