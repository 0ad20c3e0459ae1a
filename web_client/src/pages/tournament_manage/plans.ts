// Between a programme and the text in its forms. Only what was edited is sent, so another host's changes stay.

import type { PlannedRound, Programme, ProgrammeChanges, RoundPlan } from "wire";
import { t } from "../../lib/messages";
import type { Genre } from "../../lib/site";
import { offeredChoice } from "../../parts/chart/fresh";
import type { Draft } from "./draft";

const USUAL_CONTEST_S = 3600;
const MOST_TEAMS = 8;

export type SettingName = keyof ReturnType<typeof settingsOf>;
export type RoundField = keyof ReturnType<typeof fieldsOf>;

export function settingsOf(programme: Programme) {
  const { window } = programme;
  return {
    title: programme.title,
    about: programme.about ?? "",
    public: programme.public ? "on" : "",
    bots: programme.open_to_bots ? "on" : "",
    format: window ? "contest" : "rounds",
    starts_at: localTime(programme.starts_at),
    teams: programme.teams.join("\n"),
    boards: programme.boards,
    opens_at: localTime(window?.opens_at),
    closes_at: localTime(window?.closes_at),
    minutes: minutesText(window?.duration_s ?? USUAL_CONTEST_S),
  };
}

/** Fails with a sentence for the host if the teams cannot be. */
export function changesIn({ edits, values }: Draft<SettingName>, { window }: Programme): ProgrammeChanges {
  const edited = (...names: SettingName[]) => names.some((name) => name in edits);
  const changes = {
    ...(edited("title") && { title: values.title }),
    ...(edited("about") && { about: values.about }),
    ...(edited("public") && { public: Boolean(values.public) }),
    ...(edited("bots") && { open_to_bots: Boolean(values.bots) }),
  };
  if (values.format === "rounds") {
    return {
      ...changes,
      ...(edited("format") && { window: null }),
      ...(edited("starts_at") && { starts_at: moment(values.starts_at) }),
      ...(edited("teams") && { teams: teamsIn(values.teams) }),
      ...(edited("boards") && { boards: values.boards === "live" ? "live" : "after" }),
    };
  }
  if (!edited("format", "opens_at", "closes_at", "minutes")) return changes;
  // The fields hold no seconds, so what was left alone is taken from the programme.
  const plan = {
    opens_at: edited("opens_at") ? (moment(values.opens_at) ?? Date.now()) : null,
    closes_at: window && !edited("closes_at") ? window.closes_at : Number(moment(values.closes_at)),
    duration_s: window && !edited("minutes") ? window.duration_s : secondsIn(values.minutes),
  };
  return { ...changes, teams: [], starts_at: null, window: plan };
}

/** With no round, those of a new one, which begins like the last one for points. */
export function fieldsOf(
  round: PlannedRound | undefined,
  { rounds, window }: Programme,
  firstBuiltIn: string,
) {
  const like = round ?? rounds.findLast((each) => each.weight && !each.knockout) ?? rounds[0];
  const { genre, size, difficulty } = like.chart;
  return {
    // By its id, the draft notices when another host has put one chart in the place of another.
    source: round && round.chart.source !== "fresh" ? round.id : "fresh",
    fresh: JSON.stringify({ source: "fresh", genre, size, difficulty }),
    collection: round?.collection_id ?? firstBuiltIn,
    text: "",
    kind: round?.knockout ? "knockout" : round?.weight === 0 && !window ? "warm-up" : "points",
    minutes: minutesText(like.time_limit_s),
    weight: String(window ? like.weight : round?.weight || 1),
    cut: String(round?.cut ?? ""),
    title: round?.title ?? "",
  };
}

/** A new round's plan is whole. A chart that is a string is the host's own text. */
export function planIn(
  { edits, values }: Draft<RoundField>,
  round: PlannedRound | undefined,
  genres: Genre[],
): RoundPlan {
  const { source, kind } = values;
  const edited = (...names: string[]) => !round || names.some((name) => name in edits);
  const words = {
    ...(edited("title") && { title: values.title }),
    ...(edited("cut", "kind") && { cut: kind === "knockout" ? null : Number(values.cut) || null }),
  };
  if (round?.is_fixed) return words;
  const charts: Record<string, RoundPlan["chart"]> = {
    fresh: offeredChoice(genres, JSON.parse(values.fresh)),
    collection: { source: "collection", id: values.collection },
    text: values.text,
  };
  return {
    ...words,
    ...(source in charts && edited("source", source) && { chart: charts[source] }),
    ...(edited("minutes") && { time_limit_s: secondsIn(values.minutes) }),
    ...(edited("kind") && { knockout: kind === "knockout" }),
    ...(edited("kind", "weight") && { weight: kind === "warm-up" ? 0 : Number(values.weight) }),
  };
}

/** Whether no later round has been drawn. */
export function isLatest({ number }: PlannedRound, { rounds }: Programme) {
  return !rounds.slice(number).some((each) => each.rooms.length);
}

/** Nothing can be added once a contest or a knockout has begun. */
export function takesRounds({ window, has_begun: hasBegun, rounds }: Programme) {
  return window ? !hasBegun : !rounds.some((each) => each.knockout && each.is_fixed && each.state !== "void");
}

export function canMove(round: PlannedRound, step: -1 | 1, { rounds }: Programme) {
  const neighbour: PlannedRound | undefined = rounds[round.number - 1 + step];
  return neighbour?.is_fixed === false && neighbour.knockout === round.knockout;
}

function teamsIn(lines: string) {
  const names = lines.split("\n").filter((name) => name.trim());
  if (names.length > MOST_TEAMS)
    throw new Error(
      t("There can be {most} teams, and these are {count}.", { most: MOST_TEAMS, count: names.length }),
    );
  if (names.length === 1) throw new Error(t("Give two teams or more, each on a line of its own, or none."));
  return names as ProgrammeChanges["teams"];
}

/** As a `datetime-local` field holds it. */
function localTime(ms: number | null | undefined) {
  return ms ? new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16) : "";
}

function moment(local: string) {
  return local ? new Date(local).getTime() : null;
}

function minutesText(seconds: number) {
  return String(Number((seconds / 60).toFixed(2)));
}

function secondsIn(minutes: string) {
  return Math.round(Number(minutes) * 60);
}
