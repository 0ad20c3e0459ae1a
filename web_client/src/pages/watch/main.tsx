import "./watch.css";
import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { FeaturedRace } from "wire";
import { clockTime } from "../../lib/format";
import { dotted, t } from "../../lib/messages";
import { useSteady } from "../../lib/steady";
import { WatchedBoard } from "../../parts/board/watched_board";
import { billingText } from "../../parts/chart/billing";
import { Button } from "../../parts/controls/button";
import { type RaceSnapshot, ranking } from "../../parts/race/ranking";
import { Rivals } from "../../parts/race/rivals";
import { Loaded } from "../../parts/shell/problem";
import { showPage } from "../../parts/shell/show_page";
import { frontOf } from "./front";
import { Headline } from "./headline";
import { aboutText, kindText } from "./label";
import { live } from "./live";
import { recorded } from "./recorded";
import type { Showing } from "./showing";
import { chosen } from "./state";

interface Shown {
  featured: FeaturedRace;
  showing: Showing;
}

function Race({ featured, showing }: Shown) {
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
        <p class="muted">
          {dotted(billingText(featured.chart), speed > 1 && t("{speed}× speed", { speed }))}
        </p>
        {hasRace && <Clock showing={showing} />}
      </header>
      {trouble?.value && <p class="notice">{trouble.value}</p>}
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
  const front = useSteady(() => frontOf(ranking(race.value), isOver), [race, isOver]);
  return (
    <>
      <Headline front={front} />
      <div class={bare ? "field bare" : "field"} data-few={count <= 4 ? count : undefined}>
        {bare && (
          <figure>
            <WatchedBoard drawing={bare} seen={undefined} />
            {!isOver && <figcaption class="muted">{t("The racers' boards are hidden for now.")}</figcaption>}
          </figure>
        )}
        <Rivals race={race} followed={front.leader?.player} />
      </div>
    </>
  );
}

/** Apart from the race, so that the focus stays on Next race. */
function Actions({ featured: { code }, showing: { isOver, isPaused } }: Shown) {
  return (
    <div class="row actions">
      <Button look={isOver.value && "primary"} onClick={chosen.refresh}>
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

function Watch({ featured }: { featured: FeaturedRace }) {
  const { replay, code, round } = featured;
  const showing = useMemo(() => (replay ? recorded(replay) : live(code ?? "", round ?? 1)), [featured]);
  useEffect(() => showing.stop, [showing]);
  return (
    <main class="page watch">
      <Race key={showing} featured={featured} showing={showing} />
      <Actions featured={featured} showing={showing} />
    </main>
  );
}

function Page() {
  return chosen.value || chosen.refusal ? (
    <Loaded from={chosen} isPage>
      {(featured) => <Watch featured={featured} />}
    </Loaded>
  ) : (
    <main class="page watch">
      <h1 class="muted">{t("Finding a race…")}</h1>
    </main>
  );
}

showPage(Page, { genre: () => chosen.value?.chart.genre });
