import type { Replay } from "wire";
import { classes } from "../../lib/classes";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { tintOf } from "../people/looks";
import { Name, Pebble } from "../people/name";
import { standingText } from "../people/standing";
import { startOf } from "../replay/moments";
import type { Frame, Reel } from "./reel";
import type { Standing } from "./standings";

/** The running order. Rows keep their elements and slide, and a place counts racers who are not shown too. */
export function Tower({ replay, reel: { cast, runs }, frame }: { replay: Replay; reel: Reel; frame: Frame }) {
  const shown = frame.standings.filter(({ run }) => cast.includes(run));
  // The standings put equals in the order of the results, which would tell who wins.
  const placeOf = ({ share, isOut }: Standing) =>
    1 + frame.standings.findIndex((other) => other.share === share && other.isOut === isOut);
  shown.sort((a, b) => placeOf(a) - placeOf(b) || cast.indexOf(a.run) - cast.indexOf(b.run));

  function stateOf({ run, share, isSolved, isOut }: Standing) {
    const start = startOf(run, replay.runs);
    if (isSolved) return `✓ ${clockTime(run.result.time_ms ?? 0)}`;
    if (isOut) return standingText(run.result);
    if (frame.ms < start) return t("Starts at {time}", { time: clockTime(start) });
    return t("{percent}%", { percent: Math.floor(100 * share) });
  }

  return (
    <div class="tv-tower">
      <div class="tv-rows" style={{ "--rows": cast.length }}>
        {cast.map((run) => {
          const row = shown.findIndex((each) => each.run === run);
          const [standing, { player, name }] = [shown[row], run.result];
          const place = standing.share ? placeOf(standing) : "–";
          return (
            <div
              key={player}
              class={classes("tv-row", place === 1 && "ahead", standing.isOut && "out")}
              style={{ ...tintOf(player), "--row": row, "--share": standing.share }}
            >
              <b>{place}</b>
              <Pebble player={player} />
              <Name name={name} />
              <span class="time">{stateOf(standing)}</span>
            </div>
          );
        })}
      </div>
      {runs.length > cast.length && (
        <p class="tv-rest">{t("{shown} of {all} boards", { shown: cast.length, all: runs.length })}</p>
      )}
    </div>
  );
}
