import type { ComponentChildren } from "preact";
import type { ChallengeInfo, Challenger } from "wire";
import { exactTime } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Times, withOwnRow } from "../../parts/ranking/ranking";
import { solversText } from "../../parts/results/attempt";
import { Loaded } from "../../parts/shell/problem";
import { type RevisionChoice, RevisionChooser } from "./revision_chooser";

/** A revision's table, and under it the runs that did not enter it. */
export function TimesCard(choice: RevisionChoice) {
  const { challenge, earlier } = choice;
  const { id } = challenge;
  const past = useLoad<ChallengeInfo>(earlier !== null && `/challenges/${id}?revision=${earlier}`, {
    topic: [`challenge:${id}`, "me"],
  });
  const solvers = (earlier === null ? challenge : past.value)?.table.solvers ?? 0;
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("Times")}</h2>
        <span class="muted">{solvers > 0 && solversText(solvers)}</span>
      </div>
      <RevisionChooser label={t("Times stay with the revision on which they were made")} {...choice} />
      {earlier === null ? (
        <Runs challenge={challenge} />
      ) : (
        <Loaded from={past}>{(then) => <Runs challenge={then} />}</Loaded>
      )}
    </section>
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
