// Where a visitor stands in a tournament and what happens next, in words.

import { whenText } from "../lib/dates.js";
/** @import {OwnAttempt, OwnEntry, TournamentStatus, Window} from "wire" */
import { counted, duration, isolated } from "../lib/format.js";
import { ordinal } from "./ranking.js";

/**
 * @typedef {object} Situation
 * @property {string} headline
 * @property {(string | false | null | undefined)[]} sentences
 * @property {{label: string, at: number} | null} [countdown]
 */

const REMOVED = {
  headline: "You were removed",
  sentences: ["A host removed you from this tournament.", "Whatever you have raced still counts."],
};
const DISQUALIFIED = {
  headline: "You were disqualified",
  sentences: ["A host disqualified you from this tournament, so your results do not count."],
};
const WHY_OUT = {
  cut: "You did not make the cut.",
  beaten: "You lost your knockout match.",
  late: "You were not in the tournament when its field closed.",
};
const OWN_DOUBTS = {
  pending: "is still being checked, and scores once it passes.",
  held: "is held, because of its speed or the way its marks came in. It scores if a host accepts it.",
  rejected: "was rejected, and scores nothing.",
};
const WHY_SEATLESS = {
  late: "It started without you.",
  bye: "You have a bye, and go through to the next round.",
  supplier: "You chose or looked at its chart.",
};

/**
 * @param {TournamentStatus} status
 * @param {number} now
 * @returns {Situation}
 */
export function situationOf(status, now) {
  if (status.why_barred) return { headline: "You cannot take part", sentences: [status.why_barred] };
  if (status.you?.entrant.presence === "removed")
    return status.you.entrant.is_disqualified ? DISQUALIFIED : REMOVED;
  const situation = apartFromReviews(status, now);
  const doubts = (status.you?.reviews ?? []).map(
    ({ name, state }) => `Your solve of ${isolated(name)} ${OWN_DOUBTS[state]}`,
  );
  return { ...situation, sentences: [...doubts, ...situation.sentences] };
}

/**
 * @param {TournamentStatus} status
 * @param {number} now
 * @returns {Situation}
 */
function apartFromReviews(status, now) {
  if (status.phase === "finished" && status.undecided)
    return { headline: "Waiting for a verdict", sentences: [verdictsText(status), standingText(status)] };
  if (status.window) return inContest(status, status.window, now);
  if (status.phase === "finished") {
    const own = status.standings.find(({ player }) => player === status.you?.entrant.player);
    const standing = standingText(status);
    const hasWon = standing && (status.you?.team ?? own)?.place === 1;
    return { headline: "This tournament is over", sentences: [hasWon && "Congratulations!", standing] };
  }
  const isWaiting =
    status.phase !== "racing" && !status.draw_waits && status.starts_at && status.starts_at > now;
  const countdown = isWaiting ? { label: "Starts in", at: status.starts_at ?? 0 } : null;
  const words = status.you ? asEntrant(status, status.you, now) : asVisitor(status, now);
  return { ...words, countdown };
}

/**
 * Their row in the running round, over all heats.
 * @param {TournamentStatus} status
 */
export function ownRace({ you, live }) {
  return live?.ranking.find(({ player }) => player === you?.entrant.player);
}

/**
 * @param {OwnAttempt | null | undefined} attempt
 * @param {number} now
 */
export function isOnTheClock(attempt, now) {
  return now < (attempt?.ends_at ?? 0);
}

/**
 * @param {TournamentStatus} status
 * @param {number} now
 */
export function takesEntries({ phase, window }, now) {
  return phase !== "finished" && now < (window?.closes_at ?? Infinity);
}

/**
 * @param {TournamentStatus} status
 * @param {number} now
 */
function asVisitor(status, now) {
  const { phase, round, next_round: next } = status;
  const running = phase === "racing" && `Under way: ${isolated(round?.name)}.`;
  if (status.is_field_closed || !next) {
    const why = next
      ? "The field has closed, so you can only watch."
      : "It is the last, so you can only watch.";
    return { headline: "Follow the tournament", sentences: [running || nextText(status, now), why] };
  }
  const lateness = round?.cut && running ? "A cut follows it, so" : "";
  return {
    headline: "Enter with just a name",
    sentences: running
      ? [
          running,
          lateness ? `${lateness} a newcomer may not get to race.` : "You would race from the next round.",
        ]
      : [nextText(status, now)],
  };
}

/**
 * @param {TournamentStatus} status
 * @param {OwnEntry} you
 * @param {number} now
 */
function asEntrant(status, you, now) {
  const standing = standingText(status);
  const next = status.phase !== "racing" && nextText(status, now);
  if (you.entrant.presence === "withdrawn")
    return { headline: "You have withdrawn", sentences: ["You keep your points.", standing, next] };
  if (you.why_out) return { headline: "You are watching", sentences: [WHY_OUT[you.why_out], standing, next] };
  if (status.phase === "racing") return you.room ? inRound(status, you) : besideRound(status, you);
  const against = you.opponent && `You meet ${isolated(you.opponent)}.`;
  if (status.draw_waits) return { headline: "Waiting for a verdict", sentences: [standing, next] };
  const seat = you.supplies_next
    ? "You chose or looked at its chart, so you sit it out."
    : "Keep this page open, and it takes you there.";
  return {
    headline: !status.round ? "You are in" : goesOn(status) ? "You go through" : "Between rounds",
    sentences: [voidText(status), standing, next, against, seat],
  };
}

/**
 * @param {TournamentStatus} status
 * @param {OwnEntry} you
 */
function inRound(status, { opponent, opponent_id: opponentId }) {
  const { round, live } = status;
  const own = ownRace(status);
  const name = isolated(round?.name);
  const match = round?.knockout && opponent && `Your match is against ${isolated(opponent)}.`;
  const rival = match ? live?.ranking.find(({ player }) => player === opponentId) : undefined;
  const [ownTime, rivalTime] = [own?.time_ms ?? Infinity, rival?.time_ms ?? Infinity];
  const rest = "The round ends when every match is decided, and its results then follow.";
  if (match && ownTime !== rivalTime)
    return {
      headline: ownTime < rivalTime ? "You were faster" : "Your opponent was faster",
      sentences: [match, rest],
    };
  if (!own || own.status === "solving")
    return { headline: `You race in ${name}`, sentences: [match || standingText(status), cutText(status)] };
  const place = own.time_ms !== null && !round?.knockout && `You are ${ordinal(own.place)} in this round.`;
  const count = `${live?.finished} of ${live?.racers} solved it so far.`;
  return { headline: "Waiting for the others", sentences: [match, place, count, cutText(status)] };
}

/**
 * @param {TournamentStatus} status
 * @param {OwnEntry} you
 */
function besideRound(status, { sits_out: why, supplies_next: suppliesNext }) {
  const { round, next_round: next } = status;
  const reason = why === "bye" || why === "supplier" ? why : "late";
  const racesNext = next && !suppliesNext && !round?.cut && !round?.knockout;
  return {
    headline: `You sit out ${isolated(round?.name)}`,
    sentences: [
      WHY_SEATLESS[reason],
      racesNext && `You race in ${isolated(next.name)}, and this page takes you there.`,
      cutText(status),
    ],
  };
}

/** @param {TournamentStatus} status */
function goesOn({ round }) {
  return round?.state === "ended" && Boolean(round.cut || round.knockout);
}

/** @param {TournamentStatus} status */
function cutText({ round, next_round: next }) {
  return next && round?.cut ? `After it, the top ${round.cut} of the table go on.` : "";
}

/** @param {TournamentStatus} status */
export function verdictsText({ undecided }) {
  return `${counted(undecided, "solve")} ${undecided === 1 ? "awaits" : "await"} a verdict.`;
}

/** @param {TournamentStatus} status */
function voidText({ round }) {
  return round?.state === "void" && `A host voided ${isolated(round.name)}, so it counts for nothing.`;
}

/**
 * @param {TournamentStatus} status
 * @param {number} now
 */
function nextText(status, now) {
  const { next_round: next, starts_at: startsAt, is_host: isHost } = status;
  if (!next) return "";
  if (status.draw_waits) return `${verdictsText(status)} ${isolated(next.name)} cannot start before that.`;
  const byHost = isHost ? "when you start it" : "when a host starts it";
  const when = !startsAt ? byHost : startsAt > now ? whenText(startsAt, now) : "in a moment";
  return `Next: ${isolated(next.name)}, ${when}.`;
}

/**
 * Empty until something has been scored.
 * @param {TournamentStatus} status
 */
function standingText({ standings, you, phase, players, window, undecided, is_field_closed: isClosed }) {
  const own = standings.find(({ player }) => player === you?.entrant.player);
  if (!own || !(isClosed || window || standings.some(({ points }) => points))) return "";
  const place = `${ordinal(own.place)}${window ? "" : ` of ${players}`}`;
  const points = own.points || !isClosed ? `, with ${counted(own.points, "point")}` : "";
  const isOver = phase === "finished" && !undecided;
  const team = you?.team && `Your team ${isOver ? "came" : "is"} ${ordinal(you.team.place)}. `;
  return (team ?? "") + (isOver ? `You came ${place}${points}.` : `You are ${place} so far${points}.`);
}

/**
 * @param {TournamentStatus} status
 * @param {Window} window
 * @param {number} now
 * @returns {Situation}
 */
function inContest(status, { opens_at: opensAt, closes_at: closesAt, duration_s: seconds }, now) {
  const { you, phase } = status;
  if (phase === "finished") return { headline: "This contest is over", sentences: [standingText(status)] };
  if (you?.attempt && isOnTheClock(you.attempt, now)) {
    const countdown = { label: "Time left", at: you.attempt.ends_at };
    return { headline: "Your clock is running", sentences: ["Solve the charts in any order."], countdown };
  }
  const closes = `It closes ${whenText(closesAt, now)}.`;
  const lastClocks = "The results are final when the last clock has stopped.";
  if (you?.attempt) {
    const rest =
      now < closesAt ? `Others can start until the contest closes, ${whenText(closesAt, now)}.` : lastClocks;
    return { headline: "Your clock has stopped", sentences: [standingText(status), rest] };
  }
  if (now >= closesAt) return { headline: "This contest has closed", sentences: [lastClocks] };
  const terms = `You start your own clock once, and then have ${duration(seconds)} for the charts, in any order.`;
  if (now < opensAt) {
    return {
      headline: you ? "You are in" : "Enter with just a name",
      sentences: [`The contest opens ${whenText(opensAt, now)}.`, closes, terms],
      countdown: { label: "Opens in", at: opensAt },
    };
  }
  return {
    headline: you ? "Start when you are ready" : "Enter with just a name",
    sentences: [terms, `Start before the contest closes, ${whenText(closesAt, now)}.`],
  };
}
