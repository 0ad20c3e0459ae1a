// A race's outcome in words.

import { clockTime } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { isInTournament, type Model } from "../../../net/room_model";
import { ordinal } from "../../../parts/race/ranking";

/** The heading over the results, and whether it deserves a celebration. */
export function verdictOf(race: Model): { title: string; isWin?: boolean } {
  const { room, racers, you } = race;
  if (room.team_results?.length) return teamVerdict(race);
  const [own, isOver] = [racers[you ?? ""], room.phase === "finished"];
  const place = room.results.find(({ player, time_ms }) => player === you && time_ms !== null)?.place;
  const hasRivals = Object.values(racers).filter(({ reason }) => reason !== "absent").length > 1;
  // The fastest in a tournament's room may have won only a heat, and in teams may yet lose.
  if (place && hasRivals && !isInTournament(race) && room.options.teams === "off") {
    const isWin = place === 1;
    return {
      title: isWin && isOver ? t("You won!") : t("Solved! You are {place}.", { place: ordinal(place) }),
      isWin,
    };
  }
  if (own?.status === "solved") return { title: t("Solved!") };
  if (isOver) return { title: own?.status === "timed-out" && !own.reason ? t("Out of time") : t("Results") };
  return { title: own?.reason ? t("You left this race") : t("You gave up") };
}

function teamVerdict({ room: { results, team_results: [first, second] = [], options }, you }: Model) {
  const own = results.find(({ player }) => player === you);
  if (!second) {
    if (own?.status !== "solved") return { title: t("Results") };
    const isWin = options.teams === "shared" && results.length > 1;
    return { title: isWin ? t("Solved together!") : t("Solved!"), isWin };
  }
  if (first.place === second.place)
    return { title: results.some(({ time_ms }) => time_ms !== null) ? t("A draw") : t("Results") };
  return first.team === own?.team
    ? { title: t("Your team won!"), isWin: true }
    : { title: t("Team {team} won", { team: first.team }) };
}

/** For a race that is still running. */
export function whatComesNext({
  room: { closes_at: closesAt, stretch_from: stretchFrom, options, managed },
}: Model) {
  if (closesAt)
    return t("Whoever has not finished has gone. The race ends within a minute, unless they come back.");
  if (stretchFrom)
    return t(
      "The others are in the last stretch. The results and the rematch come when they are done, or it ends.",
    );
  if (managed)
    return options.rated
      ? t("The others are still solving. Boards and results come when they are done, or time is up.")
      : t("The others are still solving. The results come when they are done, or time is up.");
  return options.rated
    ? t(
        "The others are still solving. Boards, results and the rematch come when they are done, or time is up.",
      )
    : t("The others are still solving. The results and the rematch come when they are done, or time is up.");
}

/** Why a race that is over ran out of time before its limit. */
export function stretchText({ room: { stretch_from: from, starts_at: start, deadline, results } }: Model) {
  const isCaught = results.some(({ status, reason }) => status === "timed-out" && !reason);
  if (!from || !start || !deadline || !isCaught) return "";
  return t("The race ended with its last stretch, at {time}.", {
    time: clockTime(deadline - start),
  });
}

/** For a race that is over. */
export function ratingText({ room: { options, results }, you }: Model) {
  if (!options.rated) return "";
  const rated = results.filter((result) => result.rated);
  if (!rated.length) return t("No rating moves: fewer than two racers were here for the start.");
  if (rated.every(({ place }) => place === rated[0].place))
    return t("No rating moves: nobody came out ahead.");
  const isLeftOut = results.some((result) => result.player === you && !result.rated);
  return isLeftOut ? t("Your rating does not move: you were away for the start.") : "";
}
