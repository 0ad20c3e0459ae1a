// What a highlight says.

import type { FinishedRound, Run } from "wire";
import { clockTime, exactTime, isolated } from "../../lib/format";
import { dotted, sentences, t } from "../../lib/messages";
import { type Beat, type Frame, leaderOf, type Reel } from "./reel";

export interface Caption {
  /** One that is news slides in. */
  isNews: boolean;
  text: string;
  detail?: string;
  about?: Run;
}

type Teams = Pick<FinishedRound, "teams" | "team_results">;

export function captionOf(reel: Reel, { part, standings, beats }: Frame, teams: Teams): Caption {
  if (part === "closing") return verdictOf(reel, teams);
  const [beat, leader] = [beats.at(-1), leaderOf(standings)];
  if (beat) return { isNews: true, text: beatText(beat), about: beat.run };
  if (leader) return { isNews: false, text: t("{name} leads", { name: nameOf(leader) }), about: leader };
  const isLevel = standings[0].share > 0 && !standings[0].isOut;
  const text = part === "opening" ? t("The race begins") : isLevel ? t("Neck and neck") : t("Nobody leads");
  return { isNews: false, text };
}

/** The whole highlight, for someone who cannot see it. */
export function storyOf(reel: Reel, teams: Teams) {
  const { text, detail = "" } = verdictOf(reel, teams);
  return sentences(
    ...reel.beats.map((beat) => t("{time}: {event}.", { time: clockTime(beat.ms), event: beatText(beat) })),
    t("{verdict}. {detail}.", { verdict: text, detail }),
  );
}

function beatText(beat: Beat) {
  const name = nameOf(beat.run);
  if (beat.kind === "lead") return t("{name} takes the lead", { name });
  const gaps = beat.move.landing?.gaps.length;
  return gaps
    ? t("{name} drops, and leaves {gaps, plural, one {one gap} other {# gaps}}", { name, gaps })
    : t("{name} fills the board, but it is wrong", { name });
}

function verdictOf({ hero, runs }: Reel, { teams, team_results: table = [] }: Teams): Caption {
  const [name, ms] = [nameOf(hero), hero.result.time_ms];
  const said = (text: string, detail: string) => ({ isNews: true, text, detail, about: hero });
  if (ms === null) return said(t("Nobody finished"), t("Nobody got further than {name}", { name }));
  const time = exactTime(ms);
  if (teams === "scored" && table.length > 1) {
    const first = table.filter(({ place }) => place === 1);
    const text = first.length > 1 ? t("The teams draw") : t("Team {team} wins", { team: first[0].team });
    return said(text, t("{name} finishes first, in {time}", { name, time }));
  }
  const [next] = runs
    .flatMap((run) =>
      run === hero || run.result.time_ms === null ? [] : { run, by: run.result.time_ms - ms },
    )
    .sort((a, b) => a.by - b.by);
  if (next?.by === 0) return said(t("A dead heat"), time);
  const margin = next && t("{gap} ahead of {name}", { gap: gapText(next.by), name: nameOf(next.run) });
  return said(t("{name} wins", { name }), dotted(time, margin));
}

function gapText(ms: number) {
  return ms < 60_000
    ? t("{seconds}\u00a0s", { seconds: (ms / 1000).toFixed(ms < 100 ? 3 : 1) })
    : clockTime(ms);
}

function nameOf(run: Run) {
  return isolated(run.result.name);
}
