// Where a visitor stands in a tournament and what happens next, in words.

import type { OwnDoubt, OwnEntry, TournamentStatus, Window } from "wire";
import { duration, isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { ordinal } from "../race/ranking";
import { isOnTheClock, ownRace } from "./status";
import { verdictsText, when } from "./words";

export interface Situation {
  headline: string;
  text: string;
  countdown?: { label: string; at: number };
}

const WHY_OUT = {
  cut: t("You did not make the cut."),
  beaten: t("You lost your knockout match."),
  late: t("You were not in the tournament when its field closed."),
};
const WHY_SEATLESS = {
  late: t("It started without you."),
  bye: t("You have a bye, and go through to the next round."),
  supplier: t("You chose or looked at its chart."),
};

function said(headline: string, ...rest: Parameters<typeof sentences>): Situation {
  return { headline, text: sentences(...rest) };
}

export function situationOf(status: TournamentStatus, now: number): Situation {
  const { you, why_barred: whyBarred } = status;
  if (whyBarred) return said(t("You cannot take part"), whyBarred);
  if (you?.entrant.presence === "removed")
    return you.entrant.is_disqualified
      ? said(
          t("You were disqualified"),
          t("A host disqualified you from this tournament, so your results do not count."),
        )
      : said(
          t("You were removed"),
          t("A host removed you from this tournament. Whatever you have raced still counts."),
        );
  const situation = apartFromReviews(status, now);
  return { ...situation, text: sentences(...(you?.reviews ?? []).map(doubtText), situation.text) };
}

function doubtText(doubt: OwnDoubt) {
  const name = isolated(doubt.name);
  if (doubt.state === "rejected")
    return t("Your solve of {name} was rejected, and scores nothing.", { name });
  return doubt.state === "pending"
    ? t("Your solve of {name} is still being checked, and scores once it passes.", { name })
    : t(
        "Your solve of {name} is held, because of its speed or the way its marks came in. It scores if a host accepts it.",
        { name },
      );
}

function apartFromReviews(status: TournamentStatus, now: number): Situation {
  const { you, phase, starts_at: startsAt } = status;
  if (phase === "finished" && status.undecided)
    return said(t("Waiting for a verdict"), verdictsText(status), standingText(status));
  if (status.window) return inContest(status, status.window, now);
  if (phase === "finished") {
    const standing = standingText(status);
    const hasWon = standing && (you?.team ?? ownStanding(status))?.place === 1;
    return said(t("This tournament is over"), hasWon && t("Congratulations!"), standing);
  }
  const words = you ? asEntrant(status, you, now) : asVisitor(status, now);
  const isWaiting = phase !== "racing" && !status.draw_waits && startsAt && startsAt > now;
  return isWaiting ? { ...words, countdown: { label: t("Starts in"), at: startsAt } } : words;
}

function asVisitor(status: TournamentStatus, now: number) {
  const { phase, round, next_round: next } = status;
  const running = phase === "racing" && t("Under way: {name}.", { name: isolated(round?.name) });
  if (status.is_field_closed || !next)
    return said(
      t("Follow the tournament"),
      running || nextText(status, now),
      next ? t("The field has closed, so you can only watch.") : t("It is the last, so you can only watch."),
    );
  const lateness = round?.cut
    ? t("A cut follows it, so a newcomer may not get to race.")
    : t("You would race from the next round.");
  return said(t("Enter with just a name"), running || nextText(status, now), running && lateness);
}

function asEntrant(status: TournamentStatus, you: OwnEntry, now: number) {
  const { phase, round } = status;
  const [standing, next] = [standingText(status), phase !== "racing" && nextText(status, now)];
  if (you.entrant.presence === "withdrawn")
    return said(t("You have withdrawn"), t("You keep your points."), standing, next);
  if (you.why_out) return said(t("You are watching"), WHY_OUT[you.why_out], standing, next);
  if (phase === "racing") return you.room ? inRound(status, you) : besideRound(status, you);
  if (status.draw_waits) return said(t("Waiting for a verdict"), standing, next);
  const goesOn = round?.state === "ended" && (round.cut || round.knockout);
  return said(
    !round ? t("You are in") : goesOn ? t("You go through") : t("Between rounds"),
    round?.state === "void" &&
      t("A host voided {name}, so it counts for nothing.", { name: isolated(round.name) }),
    standing,
    next,
    you.opponent && t("You meet {name}.", { name: isolated(you.opponent) }),
    you.supplies_next
      ? t("You chose or looked at its chart, so you sit it out.")
      : t("Keep this page open, and it takes you there."),
  );
}

function inRound(status: TournamentStatus, { opponent, opponent_id: opponentId }: OwnEntry) {
  const { round, live } = status;
  const own = ownRace(status);
  const match =
    round?.knockout && opponent && t("Your match is against {name}.", { name: isolated(opponent) });
  const rival = live?.ranking.find(({ player }) => player === opponentId);
  const [ownTime, rivalTime] = [own?.time_ms ?? Infinity, rival?.time_ms ?? Infinity];
  if (match && ownTime !== rivalTime)
    return said(
      ownTime < rivalTime ? t("You were faster") : t("Your opponent was faster"),
      match,
      t("The round ends when every match is decided, and its results then follow."),
    );
  if (!live || !own || own.status === "solving")
    return said(
      t("You race in {name}", { name: isolated(round?.name) }),
      match || standingText(status),
      cutText(status),
    );
  return said(
    t("Waiting for the others"),
    match,
    own.time_ms !== null &&
      !round?.knockout &&
      t("You are {place} in this round.", { place: ordinal(own.place) }),
    t("{finished} of {racers} solved it so far.", { finished: live.finished, racers: live.racers }),
    cutText(status),
  );
}

function besideRound(status: TournamentStatus, { sits_out: why, supplies_next: suppliesNext }: OwnEntry) {
  const { round, next_round: next } = status;
  const racesNext = next && !suppliesNext && !round?.cut && !round?.knockout;
  return said(
    t("You sit out {name}", { name: isolated(round?.name) }),
    WHY_SEATLESS[why === "bye" || why === "supplier" ? why : "late"],
    racesNext && t("You race in {name}, and this page takes you there.", { name: isolated(next.name) }),
    cutText(status),
  );
}

function cutText({ round, next_round: next }: TournamentStatus) {
  return next && round?.cut ? t("After it, the top {cut} of the table go on.", { cut: round.cut }) : "";
}

function nextText(status: TournamentStatus, now: number) {
  const { next_round: next, starts_at: startsAt, is_host: isHost } = status;
  if (!next) return "";
  const name = isolated(next.name);
  if (status.draw_waits)
    return sentences(verdictsText(status), t("{name} cannot start before that.", { name }));
  if (!startsAt)
    return isHost
      ? t("Next: {name}, when you start it.", { name })
      : t("Next: {name}, when a host starts it.", { name });
  return startsAt > now
    ? t("Next: {name}, {day, select, today {at} other {on}} {time}.", { name, ...when(startsAt, now) })
    : t("Next: {name}, in a moment.", { name });
}

function ownStanding({ standings, you }: TournamentStatus) {
  return standings.find(({ player }) => player === you?.entrant.player);
}

/** Empty until something has been scored. */
function standingText(status: TournamentStatus) {
  const { standings, you, phase, players, window, undecided, is_field_closed: isClosed } = status;
  const own = ownStanding(status);
  if (!own || !(isClosed || window || standings.some(({ points }) => points))) return "";
  const state = phase === "finished" && !undecided ? "over" : "other";
  const place = window
    ? ordinal(own.place)
    : t("{place} of {players}", { place: ordinal(own.place), players });
  return sentences(
    you?.team &&
      t("Your team {state, select, over {came} other {is}} {place}.", {
        state,
        place: ordinal(you.team.place),
      }),
    own.points || !isClosed
      ? t(
          "{state, select, over {You came {place}} other {You are {place} so far}}, with {points, plural, one {# point} other {# points}}.",
          { state, place, points: own.points },
        )
      : t("{state, select, over {You came {place}} other {You are {place} so far}}.", { state, place }),
  );
}

function inContest(status: TournamentStatus, window: Window, now: number): Situation {
  const { opens_at: opensAt, closes_at: closesAt } = window;
  const { you, phase } = status;
  if (phase === "finished") return said(t("This contest is over"), standingText(status));
  if (you?.attempt && isOnTheClock(you.attempt, now))
    return {
      ...said(t("Your clock is running"), t("Solve the charts in any order.")),
      countdown: { label: t("Time left"), at: you.attempt.ends_at },
    };
  const closing = when(closesAt, now);
  const lastClocks = t("The results are final when the last clock has stopped.");
  if (you?.attempt)
    return said(
      t("Your clock has stopped"),
      standingText(status),
      now < closesAt
        ? t(
            "Others can start until the contest closes, {day, select, today {at} other {on}} {time}.",
            closing,
          )
        : lastClocks,
    );
  if (now >= closesAt) return said(t("This contest has closed"), lastClocks);
  const terms = t("You start your own clock once, and then have {length} for the charts, in any order.", {
    length: duration(window.duration_s),
  });
  if (now >= opensAt)
    return said(
      you ? t("Start when you are ready") : t("Enter with just a name"),
      terms,
      t("Start before the contest closes, {day, select, today {at} other {on}} {time}.", closing),
    );
  return {
    ...said(
      you ? t("You are in") : t("Enter with just a name"),
      t("The contest opens {day, select, today {at} other {on}} {time}.", when(opensAt, now)),
      t("It closes {day, select, today {at} other {on}} {time}.", closing),
      terms,
    ),
    countdown: { label: t("Opens in"), at: opensAt },
  };
}
