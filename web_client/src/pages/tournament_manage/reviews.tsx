// The solves that the server held, for a host to watch, accept or reject.

import type { ReviewedSolve } from "wire";
import { exactTime, isolated } from "../../lib/format";
import { dotted, sentences, t } from "../../lib/messages";
import { api } from "../../net/api";
import { Button } from "../../parts/controls/button";
import { confirmed } from "../../parts/dialog/dialog";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import type { Desk } from "./desk";
import { Tagged } from "./tagged";

const STATES = {
  pending: t("Being checked"),
  held: t("Held"),
  accepted: t("Accepted"),
  rejected: t("Rejected"),
};
const VERBS = { accepted: t("Accept"), rejected: t("Reject") };
const REPLAY_NOTES = {
  open: "",
  "after-preview": "",
  "after-round": t("The replay opens when every heat has ended."),
  "after-own-go": t("The replay opens when you are done with this chart."),
};

export function Reviews({ desk }: { desk: Desk }) {
  const { reviews } = desk.programme.value;
  if (!reviews.length) return null;
  return (
    <section class="card stack">
      <h2>{t("Solves under review")}</h2>
      <p class="muted">
        {t("A solve that no hand seems to have made scores nothing until a host accepts it.")}
      </p>
      <WorkList
        label={t("Solves under review")}
        items={reviews}
        itemKey={({ room, player }) => room + player}
      >
        {(solve) => <Review desk={desk} solve={solve} />}
      </WorkList>
    </section>
  );
}

function Review({ desk: { code, path, programme, follower }, solve }: { desk: Desk; solve: ReviewedSolve }) {
  const { room, player, round, state, replay } = solve;
  const replayPath = `/t/${code}/solves/${room}/${player}?racer=${player}`;

  async function judge(verdict: keyof typeof VERBS) {
    const name = isolated(solve.name);
    const question =
      verdict === "accepted"
        ? t("Accept the solve of {name} after all?", { name })
        : t("Reject the solve of {name} after all?", { name });
    const effect = t("The points change. A cut or a match that has already been drawn stays as it is.");
    if (state in VERBS && !(await confirmed(question, effect, VERBS[verdict]))) return;
    await programme.post("verdict", { room, player, verdict });
    await follower.refresh();
  }

  async function giveUpChart() {
    const cost = t(
      "The replay shows the answer to a chart that you could still race, so you will not score on it.",
    );
    if (!(await confirmed(t("Watch the replay?"), cost, t("Watch it")))) return;
    await api(`${path}/preview`, { round });
    location.assign(replayPath);
  }

  return (
    <WorkRow
      actions={
        <>
          {replay === "open" && (
            <Button href={replayPath} target="_blank">
              {t("Replay")}
            </Button>
          )}
          {replay === "after-preview" && <Button onClick={giveUpChart}>{t("Replay…")}</Button>}
          {solve.verdicts.map((verdict) => (
            <Button key={verdict} guarded={state} onClick={() => judge(verdict)}>
              {VERBS[verdict]}
            </Button>
          ))}
        </>
      }
    >
      <Tagged name={solve.name} tags={[STATES[state]]} />
      <p>{dotted(isolated(programme.value.rounds[round - 1].name), exactTime(solve.time_ms))}</p>
      <p class="muted">{sentences(solve.reason, solve.why_not, REPLAY_NOTES[replay])}</p>
    </WorkRow>
  );
}
