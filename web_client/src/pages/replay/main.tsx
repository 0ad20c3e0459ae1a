import { useMemo } from "preact/hooks";
import type { FinishedRound } from "wire";
import { dateAndTime } from "../../lib/dates";
import { t } from "../../lib/messages";
import { prefersStillness } from "../../lib/motion";
import { load } from "../../net/load";
import { billingText, creditText, Facts } from "../../parts/chart/billing";
import { Highlight } from "../../parts/highlight/highlight";
import { assignLooks } from "../../parts/people/looks";
import { hasHeatMap } from "../../parts/replay/boards";
import { sidesOf } from "../../parts/replay/sides";
import { SeriesCard } from "../../parts/results/series_table";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { AnalysisCard } from "./analysis";
import { HeatCard } from "./heat";
import { playbackOf } from "./playback";
import { Player } from "./player";
import { Progress } from "./progress";
import { hasOwnTime, ResultsCard, Rounds } from "./results";
import { sourceOf } from "./source";

const { here, isForJudge, ask } = sourceOf(location.pathname);

/** A link to a finding or to the heat map scrolls past the highlight. */
const leadsFurther = Boolean(location.hash || new URLSearchParams(location.search).has("show"));

const round = load(async () => {
  const finished = await ask();
  assignLooks(finished.results.map(({ player, look }) => ({ id: player, look })));
  return finished;
});

function Replay({ finished }: { finished: FinishedRound }) {
  const { you, at, chart, title, rounds, series, replay, embargoed, managed } = finished;
  const shown = useMemo(() => {
    const sides = replay && sidesOf(finished, replay);
    return sides && { sides, playback: playbackOf(sides.replay) };
  }, [finished]);
  const number = (rounds > 1 || series !== null) && t("Round {round}", here);
  const notice = !replay
    ? t("The replay has expired. The results stay.")
    : finished.results[0]?.status === "solving"
      ? t("This attempt is not finished. The replay has its moves so far.")
      : embargoed &&
        (managed
          ? t("Until the contest is over, only you can see this run.")
          : t("Only the group's members can see this run, once they have had their turn."));
  // The analysis of a solo game opens only to those who have solved its chart.
  const isAnalysed = !isForJudge && (hasOwnTime(finished) || !embargoed);
  return (
    <main class="page">
      <Highlight finished={finished} startsItself={!leadsFurther && !prefersStillness()} />
      <PageHead part="race" title={t("Results and replay")}>
        <Facts
          id="billing"
          facts={[creditText({ ...chart, title }), number, billingText(chart), dateAndTime(at)]}
        />
      </PageHead>
      <Rounds here={here} finished={finished} />
      {notice && <p class="notice">{notice}</p>}
      <div class={shown ? "columns summary" : "columns"}>
        <div class="column">
          <ResultsCard here={here} finished={finished} isForJudge={isForJudge} />
          {series && <SeriesCard series={series} you={you} />}
        </div>
        {shown && isAnalysed && <AnalysisCard here={here} {...shown} />}
        {shown && <Progress playback={shown.playback} you={shown.sides.you} />}
      </div>
      {replay && !isForJudge && hasHeatMap(finished.results, finished.teams) && (
        <HeatCard here={here} drawing={replay.drawing} />
      )}
      {shown && <Player playback={shown.playback} />}
    </main>
  );
}

showPage(
  () => (
    <Loaded from={round} isPage>
      {(finished) => <Replay finished={finished} />}
    </Loaded>
  ),
  { genre: () => round.value?.chart.genre },
);
