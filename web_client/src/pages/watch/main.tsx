import "./watch.css";
import { type ReadonlySignal, useComputed } from "@preact/signals";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { WatchedBoard } from "../../parts/board/watched_board";
import { billingText, Facts } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import type { RaceSnapshot } from "../../parts/race/ranking";
import { Rivals } from "../../parts/race/rivals";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { Headline } from "./headline";
import { aboutText, kindText } from "./label";
import type { Showing } from "./showing";
import { type Programme, programme } from "./state";

function Watch({ featured, showing }: Omit<Programme, "turn">) {
  const isOver = showing.isOver.value;
  const hasRace = useComputed(() => Object.keys(showing.race.value?.racers ?? {}).length > 0).value;
  const race = showing.race as ReadonlySignal<RaceSnapshot>;
  const { speed = 1, trouble } = showing;
  return (
    <>
      <header data-kind={isOver && featured.kind === "live" ? "ended" : featured.kind}>
        <h1>
          <span class="kind">{kindText(featured, isOver)}</span>{" "}
          <span>{aboutText(featured, showing.delayMs?.value)}</span>
        </h1>
        <Facts facts={[billingText(featured.chart), speed > 1 && t("{speed}× speed", { speed })]} />
        {hasRace && <Clock showing={showing} />}
      </header>
      {trouble?.value && <p class="notice">{trouble.value}</p>}
      {hasRace && <Headline race={race} isOver={isOver} />}
      {hasRace && <Field race={race} isOver={isOver} />}
    </>
  );
}

function Clock({ showing }: { showing: Showing }) {
  return <span role="timer">{clockTime(showing.seconds.value * 1000)}</span>;
}

/** With no board to show, the chart itself is there to puzzle over. */
function Field({ race, isOver }: { race: ReadonlySignal<RaceSnapshot>; isOver: boolean }) {
  const bare = useComputed(() => (Object.keys(race.value.boards).length ? null : race.value.drawing)).value;
  const count = useComputed(() => Object.keys(race.value.racers).length).value;
  return (
    <div class={bare ? "field bare" : "field"} data-few={count <= 4 ? count : undefined}>
      {bare && (
        <figure>
          <WatchedBoard drawing={bare} seen={undefined} />
          {!isOver && <figcaption class="muted">{t("The racers' boards are hidden for now.")}</figcaption>}
        </figure>
      )}
      <Rivals race={race} />
    </div>
  );
}

/** Apart from the race, so that the focus stays on Next race. */
function Actions({ featured: { code }, showing: { isOver, isPaused } }: Omit<Programme, "turn">) {
  return (
    <div class="row actions">
      <Button look={isOver.value && "primary"} onClick={programme.refresh}>
        {t("Next race")}
      </Button>
      <Button look={isOver.value && "primary"} href="/quick">
        {t("Race now")}
      </Button>
      {isPaused && !isOver.value && (
        <Button
          onClick={() => {
            isPaused.value = !isPaused.value;
          }}
        >
          {isPaused.value ? t("Play") : t("Pause")}
        </Button>
      )}
      {code && !isOver.value && <Button href={`/r/${code}/watch`}>{t("Open the room")}</Button>}
    </div>
  );
}

function Page() {
  if (!programme.value && !programme.refusal)
    return (
      <main class="page watch">
        <h1 class="muted">{t("Finding a race…")}</h1>
      </main>
    );
  return (
    <Loaded from={programme} isPage>
      {({ turn, ...shown }) => (
        <main class="page watch">
          <Watch key={turn} {...shown} />
          <Actions {...shown} />
        </main>
      )}
    </Loaded>
  );
}

showPage(Page, { genre: () => programme.value?.featured.chart.genre });
