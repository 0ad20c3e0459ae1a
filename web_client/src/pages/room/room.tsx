import "./room.css";
import { t } from "../../lib/messages";
import { hasOutcome, isInTournament, type Model, seriesOnShow } from "../../net/room_model";
import { creditText } from "../../parts/chart/billing";
import { Chat } from "./chat/chat";
import { later, problem, tournament } from "./chunks";
import { JoinForm } from "./lobby/join_form";
import { Lobby } from "./lobby/lobby";
import { Stake } from "./lobby/stake";
import { laterIfDue } from "./race/later_if_due";
import { isQuiet } from "./race/quiet";
import { Events, MainBoard } from "./race/race_view";
import { challengeId, code, connection, latest, mode, shown } from "./state";
import { teammates } from "./teams/teammates";

interface Rounds {
  /** The round on show. */
  model: Model;
  /** It may be a round further, if someone has asked for a rematch. */
  now: Model;
}

export function Room() {
  const [model, now] = [shown.value, latest.value];
  if (connection.ended.value) return <Ended refusal={connection.ended.value} />;
  const view = !model ? "waiting" : model.room.phase === "lobby" ? "lobby" : "race";
  const { solo, managed } = model?.room ?? {};
  return (
    <main
      id="room"
      class={view}
      data-view={view}
      data-mode={mode}
      data-solo={solo ? (challengeId.value ? "challenge" : "alone") : undefined}
      data-tournament={
        managed?.kind === "tournament" ? (managed.waits_for_absent ? "contest" : "rounds") : undefined
      }
      data-over={model?.racers[model.you ?? ""] && hasOutcome(model) ? "" : undefined}
    >
      <h1 class="unseen">{t("Race {code}", { code })}</h1>
      {!model || !now ? (
        <p class="muted">{t("Opening the room…")}</p>
      ) : view === "lobby" ? (
        <Lobby model={model}>
          <Cards model={model} now={now} />
        </Lobby>
      ) : (
        <Race key={model.room.round} model={model} now={now} />
      )}
    </main>
  );
}

function Ended({ refusal }: { refusal: { code: string; message: string } }) {
  const Problem = problem.value?.Problem;
  return Problem ? <Problem refusal={refusal} /> : <main class="narrow card">{refusal.message}</main>;
}

function Race({ model, now }: Rounds) {
  const { solo, managed, chart } = model.room;
  // In a contest each solves alone, at a time of their own.
  const hasCompany = !solo && !(isInTournament(model) && managed?.waits_for_absent);
  // An overlay cannot scroll, and its results say all that the cards would. So does a challenge's table.
  const hasCards = (hasCompany || challengeId.value) && !((solo || mode === "stream") && hasOutcome(model));
  const Racers = hasCards && !isQuiet.value && laterIfDue.value?.Racers;
  const credit = !solo && creditText(chart);
  return (
    <>
      <div class="column">
        <Stake model={now} />
        <MainBoard model={model} />
        {hasCompany && <Events />}
        {solo && laterIfDue.value && <laterIfDue.value.ChallengeFeed />}
      </div>
      <div class="column">
        {credit && (
          <p id="credit" class="credit">
            {credit}
          </p>
        )}
        <Cards model={model} now={now} />
        {Racers && <Racers />}
        <JoinForm model={now} />
        {(!isQuiet.value || teammates.value.length > 0) && <Chat model={now} />}
      </div>
    </>
  );
}

/** The results, and what the room is a part of. Each comes in a chunk, which is fetched once it is wanted. */
function Cards({ model, now }: Rounds) {
  const { solo, managed, phase, last_results: lastResults } = model.room;
  const isHeat = isInTournament(model);
  const [hasResults, hasLastRound] = [
    hasOutcome(model) && !solo,
    phase === "lobby" && lastResults.length > 0,
  ];
  const [hasSeries, isQuick] = [seriesOnShow(model) !== null, managed?.kind === "quick"];
  const heat = isHeat ? tournament.value : undefined;
  const after = hasResults || hasLastRound || hasSeries || isQuick || solo ? later.value : undefined;
  const outcome = after && hasResults && (
    <after.Outcome
      race={model}
      latest={now}
      isRecordOpen={!isHeat || Boolean(heat?.isRecordOpen.value)}
      disqualified={heat?.disqualified.value ?? []}
    />
  );
  return (
    <>
      {heat && mode !== "stream" ? <heat.TournamentPanel model={model} outcome={outcome} /> : outcome}
      {after && isQuick && <after.QuickRace model={model} />}
      {after && hasLastRound && <after.LastRound model={model} />}
      {after && hasSeries && <after.Series model={model} />}
      {after && solo && <after.SoloPanel model={now} />}
    </>
  );
}
