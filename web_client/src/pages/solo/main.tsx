import "./solo.css";
import { signal } from "@preact/signals";
import type { ChartListing, ChartProgress, CollectionProgress } from "wire";
import { exactTime } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { site } from "../../lib/site";
import { prefs } from "../../lib/storage";
import { api } from "../../net/api";
import { readCatalogue } from "../../net/catalogue";
import { load } from "../../net/load";
import { enterRace } from "../../net/navigate";
import { ChartPicker } from "../../parts/chart/chart_picker";
import { type FreshChoice, offeredChoice } from "../../parts/chart/fresh";
import { OwnChartCard } from "../../parts/chart/own_chart";
import { Button } from "../../parts/controls/button";
import { enterSolo, FIRST_ATTEMPT_TERMS, isNew } from "../../parts/rules/first_attempt";
import { PageHead } from "../../parts/shell/page_head";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";

interface Collection {
  charts: ChartListing[];
  progress: Record<string, ChartProgress>;
}

const collection = load<Collection>(async () => {
  const [{ charts }, own] = await Promise.all([readCatalogue(), api<CollectionProgress>("/collection")]);
  return { charts, progress: own.charts };
});
// The Back button may bring this page out of the browser's cache, with an old list.
addEventListener("pageshow", (event) => event.persisted && collection.refresh());

/** Not read from storage each time, since a browser may keep nothing. */
const choice = signal(offeredChoice(site.genres, prefs.load().endless));

function choose(endless: FreshChoice) {
  choice.value = endless;
  prefs.save({ endless });
}

function Puzzles({ charts, progress }: Collection) {
  const { genre } = choice.value;
  const inGenre = (id: string) => charts.filter((chart) => chart.genre === id);
  const tally = (some: ChartListing[]) => ({
    solved: some.filter(({ id }) => progress[id].solved).length,
    all: some.length,
  });
  const next = inGenre(genre).find(({ id }) => !progress[id].solved);
  return (
    <main class="page puzzles">
      <PageHead part="solo" title={t("Puzzles")}>
        <p class="muted">
          {sentences(
            t("{solved} of {all} solved.", tally(charts)),
            t("Your record at a chart is the time of your first attempt."),
          )}
        </p>
        <div class="row">
          <a href={`/learn?genre=${genre}`}>{t("Learn how to play")}</a>
          <a href="#own-chart">{t("Bring your own chart")}</a>
        </div>
      </PageHead>
      <ChartPicker
        value={choice.value}
        onChange={choose}
        genreNote={(id) => <GenreProgress {...tally(inGenre(id))} />}
        freshAction={
          <Button look="primary" onClick={() => enterSolo(choice.value)}>
            {t("Play")}
          </Button>
        }
        charts={charts}
        onChoose={({ id }) => enterSolo({ source: "collection", id }, { termsShown: true })}
        more={(chart) => ({
          isSolved: progress[chart.id].solved,
          button: { "aria-describedby": isNew(progress[chart.id]) ? "terms" : undefined },
          foot: <TileFoot chart={chart} progress={progress[chart.id]} isNext={chart === next} />,
        })}
      >
        {inGenre(genre).some(({ id }) => isNew(progress[id])) && <p id="terms">{FIRST_ATTEMPT_TERMS}</p>}
      </ChartPicker>
      <OwnChartCard first="alone">
        <p class="muted">
          {t(
            "Play it here with hints, or make a challenge: a link at which friends race each other on it, whenever they like.",
          )}
        </p>
      </OwnChartCard>
    </main>
  );
}

function GenreProgress({ solved, all }: { solved: number; all: number }) {
  return (
    <span class="genre-progress" style={{ "--done": `${(100 * solved) / all}%` }}>
      {t("{solved} of {all}", { solved, all })}
    </span>
  );
}

function TileFoot({
  chart,
  progress,
  isNext,
}: {
  chart: ChartListing;
  progress: ChartProgress;
  isNext: boolean;
}) {
  return (
    <div class="tile-foot">
      {isNext && isNew(progress) ? (
        <span class="next">{t("Next")}</span>
      ) : (
        <span>{standingText(progress)}</span>
      )}
      <Button
        look="link"
        aria-label={t("Race on {title}", { title: chart.title ?? chart.id })}
        onClick={() => enterRace({ chart: { source: "collection", id: chart.id } })}
      >
        {t("Race")}
      </Button>
    </div>
  );
}

function standingText({ record_ms: record, solved, started, seen }: ChartProgress) {
  if (record !== null) return t("✓ {time}", { time: exactTime(record) });
  if (solved) return t("✓ Solved");
  return started ? t("Begun") : seen ? t("Practice") : t("New");
}

showPage(
  () => (
    <Loaded from={collection} isPage>
      {(shown) => <Puzzles {...shown} />}
    </Loaded>
  ),
  { genre: () => choice.value.genre },
);
