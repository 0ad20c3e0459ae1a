/** @import {TournamentStatus} from "wire" */
import { byId, setText } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { standingText } from "../../ui/person.js";
import { showRanking } from "../../ui/results.js";
import { REVIEW_LABELS } from "../../ui/review.js";
import { ownRace } from "../../ui/tournament_situation.js";

/**
 * The running round: its leaders and your neighbours over all heats, and the way into it.
 * @param {TournamentStatus} status
 */
export function showLiveRound(status) {
  const { live, round, you } = status;
  const way = byId("to-race", HTMLAnchorElement);
  const seat = you?.entrant.presence === "in" && you.room;
  const mayWatch = round?.state === "racing" && you?.entrant.presence !== "removed" && !status.why_barred;
  const room = mayWatch && (seat || live?.ranking[0]?.room || round.rooms[0]);
  const isSolving = Boolean(seat) && (ownRace(status)?.status ?? "solving") === "solving";
  way.hidden = !room;
  way.href = seat ? `/r/${seat}` : `/r/${room}/watch`;
  way.classList.toggle("primary", isSolving);
  setText(way, isSolving ? "Go to your race" : "Watch the round");

  byId("live").hidden = !live || !round;
  if (!live || !round) return;
  setText(byId("live-title"), round.name);
  setText(byId("live-count"), `${live.finished} of ${live.racers} finished`);
  const ranking = live.ranking.map((racer) => ({
    ...racer,
    place:
      !round.knockout && (racer.time_ms !== null || (racer.decided && !racer.review_state))
        ? racer.place
        : null,
    score: racer.review_state
      ? REVIEW_LABELS[racer.review_state]
      : racer.time_ms !== null
        ? exactTime(racer.time_ms)
        : racer.status === "solving"
          ? `${racer.decided} of ${live.cells}`
          : standingText({ status: racer.status, reason: racer.reason ?? null }),
  }));
  showRanking(byId("live-ranking"), ranking, you?.entrant.player);
}
