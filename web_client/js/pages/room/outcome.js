/** @import {Model} from "../../net/room_model.js" */
import { button, byId, h, setText } from "../../lib/dom.js";
import { hasOutcome, isInTournament } from "../../net/room_model.js";
import { moreActions } from "../../ui/more_actions.js";
import { PACE_TO_COME, paceLine } from "../../ui/pace.js";
import { showResults } from "../../ui/results.js";
import { copyChart, copyLinkToChart, sendGhost } from "../../ui/share_round.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";
import { showTeamResults, teamVerdict } from "../../ui/team_table.js";
import { isOwnTime } from "../../ui/teams.js";
import { celebrate } from "./celebration.js";
import { ownReview, ownReviewText } from "./own_review.js";

/** @type {() => void} */
let showAgain;

/**
 * The results, from the moment that this viewer's own race is over.
 * @param {Model} race The round on show.
 * @param {Model} latest May be a round further, if someone has asked for a rematch.
 * @param {boolean} isRecordOpen False while others, in other rooms, may still have to solve the chart.
 * @param {string[]} [disqualified] From the tournament that runs this room.
 */
export function showOutcome(race, latest, isRecordOpen, disqualified = []) {
  const { room, racers, you } = race;
  const over = room.phase === "finished";
  showAgain = () => showOutcome(race, latest, isRecordOpen, disqualified);
  const own = racers[you ?? ""];
  const panel = byId("outcome");
  const appearing = panel.hidden;
  panel.hidden = !hasOutcome(race);
  if (panel.hidden) return;

  const winners = room.results.filter((result) => result.place === 1 && result.time_ms !== null);
  // The fastest in a tournament's room may have won only a heat, or one match of many.
  const won =
    !isInTournament(race) &&
    winners.some((winner) => winner.player === you) &&
    room.results.filter((result) => result.reason !== "absent").length > 1;
  const title =
    own?.status === "solved"
      ? "Solved!"
      : over
        ? "Results"
        : own?.reason
          ? "You left this race"
          : "You gave up";
  const round = { ...room, teams: room.options.teams };
  const verdict = teamVerdict(round, you) ?? (won && over ? "You won!" : title);
  setText(byId("outcome-title"), verdict);
  const isWin = verdict.endsWith("won!") || verdict === "Solved together!";
  panel.classList.toggle("won", isWin);
  if (isWin || (over && !own && winners.length)) celebrate(room);
  showResults(byId("results"), room.results, you, over && `${room.code}/${room.round}`, disqualified);
  showTeamResults(byId("results"), round, you, over);

  const solved = own?.status === "solved";
  const mayKnowChart = isRecordOpen && (over || (solved && !room.options.rated));
  const isRated = over && solved && room.results.some((result) => result.player === you && result.rated);
  const review =
    isRated || (over && solved && room.managed?.examined) ? ownReview(room, showAgain) : "counted";
  const counts = solved && review === "counted";
  const pace = review === "pending" ? PACE_TO_COME : counts && mayKnowChart ? paceLine(room) : null;
  if (pace !== panel.querySelector(".pace")) {
    panel.querySelector(".pace")?.remove();
    if (pace) byId("results").after(pace);
  }
  const links = byId("outcome-links");
  // A contestant may look over their own run, but gets its analysis only once they know the answer.
  const isOwnRun = !isRecordOpen && Boolean(over && own && room.managed?.waits_for_absent);
  const analysis = h(
    "a",
    { class: "button link", href: `/r/${room.code}/${room.round}`, target: "_blank" },
    isOwnRun && !solved ? "Replay" : "Analysis",
  );
  const more = moreActions(
    links,
    over &&
      counts &&
      isOwnTime(room.results, round.teams, you) &&
      button({}, () => sendGhost(room), "Send a ghost"),
    mayKnowChart && button({}, () => copyChart(room), "Copy the chart"),
    over && button({}, () => copyLinkToChart(room), "Make a link"),
  );
  links.replaceChildren(...(over ? [analysis] : []), isRecordOpen ? more : "");
  links.hidden = !isRecordOpen && !isOwnRun;

  const rematch = byId("rematch");
  const becamePossible = appearing || (rematch.hidden && !room.managed);
  rematch.hidden = !over || !latest.me || Boolean(room.managed);
  if (becamePossible) guardAgainstStrayTaps(rematch);
  const waiting =
    latest.room.round > room.round && latest.me && "The next round is open, and others are waiting.";
  const doubt = isRated && ownReviewText("your rating");
  const struck =
    room.results.some(({ player }) => disqualified.includes(player)) &&
    "A disqualified player's result does not count. The tournament's standings are worked out without it.";
  const hints = [struck, ...(over ? [doubt || ratingText(race), waiting] : [whatComesNext(race)])];
  setText(byId("outcome-hint"), hints.filter(Boolean).join(" "));
  if (own && becamePossible && !document.activeElement?.matches("input"))
    panel.focus({ preventScroll: true });
}

/** @param {Model} model In a lobby. */
export function showLastRound({ room, you }) {
  byId("last-replay").setAttribute("href", `/r/${room.code}/${room.round - 1}`);
  showResults(byId("last-results"), room.last_results, you, `${room.code}/${room.round - 1}`);
}

/** @param {Model} race One that is still running. */
function whatComesNext({ room: { closes_at: closesAt, options, managed } }) {
  if (closesAt)
    return "Whoever has not finished has gone. The race ends within a minute, unless they come back.";
  const ending = managed
    ? options.rated
      ? "Boards and results"
      : "The results"
    : `${options.rated ? "Boards, results" : "The results"} and the rematch`;
  return `The others are still solving. ${ending} come when they are done, or time is up.`;
}

/** @param {Model} race One that is over. */
function ratingText({ room: { options, results }, you }) {
  if (!options.rated) return "";
  const rated = results.filter((result) => result.rated);
  if (!rated.length) return "No rating moves: fewer than two racers were here for the start.";
  if (rated.every((result) => result.place === rated[0].place))
    return "No rating moves: nobody came out ahead.";
  const leftOut = results.some((result) => result.player === you && !result.rated);
  return leftOut ? "Your rating does not move: you were away for the start." : "";
}
