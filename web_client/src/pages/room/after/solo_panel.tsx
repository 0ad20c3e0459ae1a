// Beside a solo game: what it is, and afterwards where to go next.

import { useEffect } from "preact/hooks";
import type { LinkInfo, RoomView, Solo } from "wire";
import { classes } from "../../../lib/classes";
import { sentences, t } from "../../../lib/messages";
import { catalogue } from "../../../net/catalogue";
import { useLoad } from "../../../net/load";
import type { Model } from "../../../net/room_model";
import { billingText, caveatText, creditText } from "../../../parts/chart/billing";
import { Button } from "../../../parts/controls/button";
import { MoreActions } from "../../../parts/results/more_actions";
import { PaceLine, PaceToCome } from "../../../parts/results/pace";
import { enterSolo } from "../../../parts/rules/first_attempt";
import { copyChart, goToLinkToChart, raceOnChart, sendGhost } from "../../../parts/sharing/share_round";
import { ghost, isGhostGone } from "../ghost";
import { DailyFinish } from "./daily_finish";
import { useOwnReview } from "./own_review";
import { Shower } from "./shower";
import { duelText, endingText, isDaily, runningText, soloTitle } from "./solo_words";
import { finishedLater } from "./unfinished_board";

interface Game {
  room: RoomView;
  solo: Solo;
}
type Origin = ReturnType<typeof useOrigin>;

export function SoloPanel({ model: { room } }: { model: Model }) {
  return room.solo && <Panel room={room} solo={room.solo} />;
}

function Panel({ room, solo }: Game) {
  const origin = useOrigin({ room, solo });
  const isOver = room.phase === "finished";
  const time = isOver ? (room.results[0]?.time_ms ?? null) : null;
  const isTimed = time !== null && !solo.practice;
  const { state, doubt } = useOwnReview(room, isTimed && solo.kind !== "endless" && solo.kind !== "own");
  const counts = state === "counted";
  const isRanked = isTimed && isDaily(solo) && (counts || state === "pending");
  const ghostTime = ghost.value?.time_ms;
  const gone = isGhostGone.value && t("The ghost is gone: it expired, or its player was deleted.");

  const duel = counts && ghostTime !== undefined && duelText(time, ghostTime);

  useEffect(() => {
    if (solo.kind === "unfinished" && solo.key && time !== null) finishedLater.save({ race: solo.key });
  }, [time]);

  return (
    <>
      {isRanked && <DailyFinish solo={solo} time={time} counts={counts} />}
      <section
        id="solo-panel"
        class={classes("stack", isOver && "card", isOver && !isRanked && "over")}
        aria-live="polite"
      >
        <h2>{origin.title}</h2>
        {isOver && (
          <>
            <p class="notice">{sentences(endingText(solo, time, counts), duel, gone)}</p>
            <Onward room={room} origin={origin} isRanked={isRanked} />
            {isTimed && counts && <PaceLine code={room.code} round={room.round} />}
            {!counts && (doubt ? <p>{doubt}</p> : <PaceToCome />)}
            <Actions room={room} solo={solo} makesGhost={isTimed && counts} />
          </>
        )}
        <p class="credit">{origin.credit}</p>
        <p class="muted">{origin.billing}</p>
        <p class="notice">{!isOver && sentences(caveatText(room.chart), runningText(solo), gone)}</p>
        <a href={origin.page.href}>{origin.page.name}</a>
      </section>
      {time !== null && counts && (!solo.ghost || time < (ghostTime ?? 0)) && <Shower round={room.round} />}
    </>
  );
}

/** Where the chart comes from: its place in the collection, or the page that has its table. */
function useOrigin({ room, solo }: Game) {
  const offered = solo.kind === "collection" ? catalogue().value : undefined;
  const link = useLoad<LinkInfo>(solo.kind === "link" && `/links/${solo.key}`);
  const isOver = room.phase === "finished";
  // A link can be removed, with its table, while someone plays it.
  useEffect(() => void (isOver && link.refresh()), [isOver]);
  const charts = offered?.charts ?? [];
  const index = charts.findIndex(({ id }) => id === solo.key);
  const [listed, next] = index < 0 ? [] : charts.slice(index);
  const chart = billingText(room.chart);
  const isLinked = solo.kind === "link" && link.refusal?.code !== "not-found";
  return {
    title: listed
      ? t("{number}. {title}", { number: index + 1, title: listed.title ?? listed.id })
      : soloTitle(solo),
    credit: creditText({
      title: listed ? null : room.chart.title,
      // A game at a link keeps no author.
      author: solo.kind === "link" ? link.value?.chart.author : room.chart.author,
    }),
    billing: listed?.teaches
      ? t("{chart}. Teaches: {technique}.", { chart, technique: listed.teaches.toLowerCase() })
      : chart,
    next,
    page: isDaily(solo)
      ? {
          href: `/daily?track=${solo.kind}&date=${solo.key}`,
          name: t("The daily's page"),
          table: t("See the leaderboard"),
        }
      : isLinked
        ? { href: `/chart/${solo.key}`, name: t("The chart's page"), table: t("See the table of times") }
        : solo.kind === "unfinished"
          ? {
              href: `/r/${solo.key?.split(":")[0]}`,
              name: t("The race's room"),
              table: t("Back to the room"),
            }
          : { href: "/solo", name: t("All charts") },
  };
}

function Onward({
  room,
  origin: { page, next },
  isRanked,
}: {
  room: RoomView;
  origin: Origin;
  isRanked: boolean;
}) {
  // Share is the one clear action of a daily that counts.
  if (page.table)
    return (
      <Button look={!isRanked && "primary"} href={page.href}>
        {page.table}
      </Button>
    );
  const { genre, size, difficulty } = room.chart;
  return (
    <Button
      look="primary"
      guarded
      onClick={() =>
        enterSolo(next ? { source: "collection", id: next.id } : { source: "fresh", genre, size, difficulty })
      }
    >
      {next ? t("Next: {title}", { title: next.title ?? next.id }) : t("A fresh chart")}
    </Button>
  );
}

function Actions({ room, solo, makesGhost }: Game & { makesGhost: boolean }) {
  // A race on a timed daily, or a link to it, would spoil it for the guests.
  const mayPassOn = !isDaily(solo) || solo.practice;
  return (
    <div class="row after">
      <Button look="link" href={`/r/${room.code}/1`}>
        {t("Analysis and replay")}
      </Button>
      <MoreActions>
        {makesGhost && <Button onClick={() => sendGhost(room)}>{t("Send a ghost")}</Button>}
        {mayPassOn && <Button onClick={() => raceOnChart(room)}>{t("Race friends on it")}</Button>}
        {mayPassOn && solo.kind !== "link" && (
          <Button onClick={() => goToLinkToChart(room)}>{t("Make a link")}</Button>
        )}
        <Button onClick={() => copyChart(room)}>{t("Copy the chart")}</Button>
      </MoreActions>
    </div>
  );
}
