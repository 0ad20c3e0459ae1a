import "./duel.css";
import type { Drawing } from "wire";
import { clockTime, exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { WatchedBoard } from "../../parts/board/watched_board";
import { tintOf } from "../../parts/people/looks";
import { Name, Pebble } from "../../parts/people/name";
import { standingText } from "../../parts/people/standing";
import { ordinal } from "../../parts/race/ranking";
import { storyText } from "../../parts/story/story_line";
import { type Duel, percentDone } from "./scene";

const LINES_SHOWN = 3;

type Side = Duel["pair"][number];

/** Two boards side by side, and the latest of the feed. */
export function DuelView({ duel: { drawing, pair, lines, title } }: { duel: Duel }) {
  const latest = lines.slice(-LINES_SHOWN).reverse();
  return (
    <>
      <section id="duel" class="lead" aria-label={t("The closest contest")}>
        <div id="boards">
          {pair.map((side) => (
            <SideView key={side.player} side={side} drawing={drawing} />
          ))}
        </div>
      </section>
      <section id="news" aria-label={t("News of the race")}>
        {title && <h2>{title}</h2>}
        <ol id="feed">
          {latest.map((line) => (
            <li key={line.id} data-kind={line.kind}>
              <span class="time">{clockTime(line.ms)}</span>{" "}
              {storyText(line, () => (
                <Name name={line.name} />
              ))}
            </li>
          ))}
          {!latest.length && <li class="no-news">{t("The race's news will appear here.")}</li>}
        </ol>
      </section>
    </>
  );
}

function SideView({ side, drawing }: { side: Side; drawing: Drawing }) {
  const { player, racer, place, done, board } = side;
  const wrong = board?.wrong?.length ?? 0;
  return (
    <figure style={{ ...tintOf(player), "--letters": racer.name.length, "--done": done }}>
      <figcaption>
        <Pebble player={player} />
        <Name name={racer.name} />
        <span>{place > 0 && done > 0 && ordinal(place)}</span>
      </figcaption>
      <WatchedBoard class="side-board" drawing={drawing} seen={board} />
      <div class="side-bar">
        <div />
      </div>
      <p>
        <span>{stateText(side)}</span>
        {wrong > 0 && (
          <span class="side-wrong">
            {t("{wrong, plural, one {# wrong mark} other {# wrong marks}}", { wrong })}
          </span>
        )}
      </p>
    </figure>
  );
}

function stateText({ racer, time, done, board }: Side) {
  if (time !== null) return t("Solved in {time}", { time: exactTime(time) });
  if (racer.status !== "solving") return standingText(racer);
  const percent = percentDone(done);
  if (board?.left != null) return t("{percent}% of the reasoning left", { percent: 100 - percent });
  return board?.correct == null
    ? t("{percent}% of the cells decided", { percent })
    : t("{percent}% of the cells right", { percent });
}
