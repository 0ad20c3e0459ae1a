import "./duel.css";
import type { Drawing } from "wire";
import { sceneKey } from "../../board/scene_words";
import { classes } from "../../lib/classes";
import { clockTime, exactTime } from "../../lib/format";
import { dotted, sentences, t } from "../../lib/messages";
import { BoardElement } from "../../parts/board/board";
import { useScene } from "../../parts/board/overlays";
import { useWatchedBoard } from "../../parts/board/watched_board";
import { tintOf } from "../../parts/people/looks";
import { Name, Pebble } from "../../parts/people/name";
import { standingText } from "../../parts/people/standing";
import { ordinal } from "../../parts/race/ranking";
import { isNearMiss } from "../../parts/story/closeness";
import { storyText } from "../../parts/story/story_line";
import { aimed, explained, pinned } from "./commentary";
import { usePen } from "./pen";
import { Pin } from "./pin";
import { type Duel, percentDone } from "./scene";

const LINES_SHOWN = 3;

type Side = Duel["sides"][number];

/** The boards that the director has chosen, and the latest of the feed. A new winner has the spotlight. */
export function DuelView({ duel }: { duel: Duel }) {
  const { drawing, sides } = duel;
  const winner = sides.find(({ isCheered, place }) => isCheered && place === 1);
  const others = sides.length - (winner ? 1 : 0);
  const columns = columnsFor(others, Boolean(winner));
  const rows = Math.ceil(others / columns) || 1;
  return (
    <>
      <section id="duel" class="lead" aria-label={t("The boards")}>
        <div
          id="boards"
          class={classes(winner && (others ? "won" : "won-alone"), rows > 1 && "many")}
          style={{ "--columns": columns, "--rows": rows }}
        >
          {sides.map((side) => (
            <SideView key={side.player} side={side} drawing={drawing} isWinner={side === winner} />
          ))}
        </div>
      </section>
      {explained.value ? <StepWords duel={duel} /> : <News duel={duel} />}
    </>
  );
}

function columnsFor(boards: number, isBesideWinner: boolean) {
  if (isBesideWinner) return boards > 3 ? 2 : 1;
  return boards > 2 ? Math.ceil(boards / 2) : boards;
}

function News({ duel: { lines, title } }: { duel: Duel }) {
  const latest = lines.slice(-LINES_SHOWN).reverse();
  return (
    <section id="news" aria-label={t("News of the race")}>
      {title && <h2>{title}</h2>}
      <ol id="feed">
        {latest.map((line) => (
          <li
            key={line.id}
            data-kind={line.kind}
            class={classes(line.kind === "drop" && isNearMiss(line.tally) && "near")}
          >
            <span class="time">{clockTime(line.ms)}</span>{" "}
            {storyText(line, () => (
              <Name name={line.name} />
            ))}
          </li>
        ))}
        {!latest.length && <li class="no-news">{t("The race's news will appear here.")}</li>}
      </ol>
    </section>
  );
}

function StepWords({ duel }: { duel: Duel }) {
  if (!explained.value) return null;
  const { racer, step, scene, part, parts } = explained.value;
  const name = duel.sides.find(({ player }) => player === racer)?.racer.name ?? "";
  return (
    <section id="step" aria-label={t("The next step")} aria-live="polite">
      <h2>
        <Pebble player={racer} />
        <Name name={name} />
        <span>{dotted(step.name, parts > 1 && t("{part} of {parts}", { part: part + 1, parts }))}</span>
      </h2>
      <p>{sentences(scene.reason, sceneKey(scene))}</p>
    </section>
  );
}

function SideView({ side, drawing, isWinner }: { side: Side; drawing: Drawing; isWinner: boolean }) {
  const { player, racer, place, done, board, time, isCheered } = side;
  const step = explained.value?.racer === player ? explained.value : null;
  const view = useWatchedBoard({
    drawing,
    // A step is true only of the marks that it was made from.
    seen: step ? { ...board, marks: step.marks, wrong: [], landing: null } : board,
    solved: time !== null,
  });
  useScene(view, step?.scene ?? null);
  const pen = usePen(view, player);
  const wrong = step ? 0 : (board.wrong?.length ?? 0);
  return (
    <figure
      class={classes(isWinner && "winner", isCheered && "cheered", aimed.value === player && "aimed")}
      data-won={time === null ? undefined : place}
      style={{ ...tintOf(player), "--letters": racer.name.length, "--done": done }}
    >
      <figcaption>
        <Pebble player={player} />
        <Name name={racer.name} />
        <span class="side-place">{place > 0 && done > 0 && ordinal(place)}</span>
        {pinned.value.includes(player) && <Pin />}
      </figcaption>
      <div class="side-paper" {...pen}>
        <BoardElement view={view} class="side-board" />
      </div>
      <div class="side-bar">
        <div />
      </div>
      <p>
        <span>{step ? t("Paused for the step") : stateText(side, isWinner)}</span>
        {wrong > 0 && (
          <span class="side-wrong">
            {t("{wrong, plural, one {# wrong mark} other {# wrong marks}}", { wrong })}
          </span>
        )}
      </p>
    </figure>
  );
}

function stateText({ racer, time, done, board }: Side, isWinner: boolean) {
  if (time !== null)
    return isWinner
      ? t("First, in {time}", { time: exactTime(time) })
      : t("Solved in {time}", { time: exactTime(time) });
  if (racer.status !== "solving") return standingText(racer);
  const percent = percentDone(done);
  return board.left == null
    ? t("{percent}% done", { percent })
    : t("{percent}% of the reasoning left", { percent: 100 - percent });
}
