import "./panel.css";
import type { ComponentChildren } from "preact";
import type { TournamentRound, TournamentStatus } from "wire";
import { isolated } from "../../../lib/format";
import { dotted, t } from "../../../lib/messages";
import { hasOutcome, type Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { useTapGuard } from "../../../parts/controls/tap_guard";
import { Ranking } from "../../../parts/ranking/ranking";
import { pointsText } from "../../../parts/results/round_words";
import { ContestCharts } from "../../../parts/tournament/contest_charts";
import { HostButtons } from "../../../parts/tournament/host_buttons";
import { SituationCard } from "../../../parts/tournament/situation_card";
import { attemptOnShow } from "../../../parts/tournament/status";
import { code } from "../state";
import { wayOnward } from "./onward";
import { contest, follower, round } from "./state";

export { disqualified, isRecordOpen } from "./state";

/** A contest's room has no ranking, so its outcome is only a line at the top of the panel. */
export function TournamentPanel({ model, outcome }: { model: Model; outcome: ComponentChildren }) {
  return contest && follower.status ? (
    <Panel model={model}>{outcome}</Panel>
  ) : (
    <>
      <Panel model={model} />
      {outcome}
    </>
  );
}

/** Where the player stands in the whole tournament, and the way to what comes next. */
function Panel({ model, children }: { model: Model; children?: ComponentChildren }) {
  const { status } = follower;
  const isDone = hasOutcome(model);
  // On a phone, the panel then takes the board's place under the finger.
  const isGuarding = useTapGuard(isDone);
  if (!status) return null;
  const [onward, attempt] = [wayOnward(status, code, follower.now), attemptOnShow(status)];
  const rounds = contest?.value?.rounds;

  function guard(event: MouseEvent) {
    if (!isGuarding || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <section
      id="tournament"
      class="card stack"
      aria-label={t("Tournament")}
      aria-disabled={isGuarding || undefined}
      data-busy={!isDone || undefined}
      onClickCapture={guard}
    >
      {children}
      <p class="muted">
        <a href={`/t/${status.code}`} dir="auto">
          {status.title}
        </a>
        {round.value && dotted(" ", roundText(round.value))}
      </p>
      <SituationCard follower={follower} status={status} />
      <p class="notice" dir="auto" role="status">
        {status.announcement?.text}
      </p>
      {onward && (
        <Button look="primary" href={onward.href}>
          {onward.label}
        </Button>
      )}
      <HostButtons follower={follower} status={status} />
      <Leaders status={status} />
      {attempt && rounds && (
        <ContestCharts follower={follower} attempt={attempt} rounds={rounds} here={code} />
      )}
    </section>
  );
}

function roundText({ name, rooms }: TournamentRound) {
  const values = { name: isolated(name), heat: rooms.indexOf(code) + 1, heats: rooms.length };
  return rooms.length > 1 ? t("{name}, heat {heat} of {heats}", values) : values.name;
}

/** The top of the table and the viewer's row, between rounds. */
function Leaders({
  status: { code, standings, players, you, phase, window, round },
}: {
  status: TournamentStatus;
}) {
  // After a knockout round, points do not decide the places.
  if (window || round?.knockout || phase === "racing" || !standings.some(({ points }) => points)) return null;
  const rows = standings.map((row) => ({ ...row, score: pointsText(row.points) }));
  return (
    <>
      <Ranking label={t("Standings")} rows={rows} you={you?.entrant.player} most={rows.length} />
      {rows.length < players && phase !== "finished" && (
        <Button look="link" href={`/t/${code}`}>
          {t("See the whole table")}
        </Button>
      )}
    </>
  );
}
