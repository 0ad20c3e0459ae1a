import "./progress.css";
import { useMemo, useState } from "preact/hooks";
import type { Move, Replay, Result, Run } from "wire";
import { classes } from "../../lib/classes";
import { clockTime } from "../../lib/format";
import { rich, sentences, t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { lookOf, TINTS, tintOf } from "../../parts/people/looks";
import { Name, Pebble } from "../../parts/people/name";
import { standingText } from "../../parts/people/standing";
import { endOf, movesBy } from "../../parts/replay/moments";
import { shareAfter } from "../../parts/replay/share";
import type { Playback } from "./playback";

/** For those who share a colour. */
const DASHES = ["none", "7 5", "0.5 5"];
/** With more lines than this, some are picked out and the rest are faint. */
const FEW = 6;
const PODIUM = 3;

/** Each racer's progress over time, with a dot for each drop. */
export function Progress({ playback, you }: { playback: Playback; you: string | null }) {
  const [{ replay }, length] = [playback, playback.length.value];
  const lines = useMemo(
    () => replay.runs.filter((run) => run.result.reason !== "absent").map((run) => lineOf(run, length)),
    [replay, length],
  );
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const [pointed, setPointed] = useState("");
  const isPicked = (player: string, index: number) =>
    chosen[player] ?? (lines.length <= FEW || index < PODIUM || player === you);
  const isVerified = replay.runs.some((run) => run.moves[0]?.correct != null);
  return (
    <figure id="progress" class={classes("card stack", lines.length > FEW && "tall")}>
      <h2>{t("Progress")}</h2>
      <div class="plot-place">
        <svg
          class="plot"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t("Each racer's progress over time")}
        >
          {lines.map(({ player, name, path, drops }, index) => (
            <g
              key={player}
              class={classes(!isPicked(player, index) && "faint", player === pointed && "pointed")}
              style={tintOf(player)}
            >
              <title>{name}</title>
              <path d={path} stroke-dasharray={dashesOf(player)} />
              <path class="drops" d={drops} />
            </g>
          ))}
          <Cursor playback={playback} />
        </svg>
        {lines.map(
          ({ player, name, end, tag }, index) =>
            (isPicked(player, index) || player === pointed) && (
              <span key={player} class="place" title={name} style={{ ...tintOf(player), ...end }}>
                <Pebble player={player} />
                {tag}
              </span>
            ),
        )}
      </div>
      <figcaption class="stack">
        <div class="row spread muted">
          <span>{clockTime(0)}</span>
          <span>
            {sentences(
              isVerified ? t("Progress, less wrong marks.") : t("Progress, right or wrong."),
              replay.drawing.can_drop && t("Dots are drops."),
            )}
          </span>
          <span>{clockTime(length)}</span>
        </div>
        {lines.length > 1 && (
          <fieldset class="legend" aria-label={t("Lines to pick out")}>
            {lines.map(({ player, name, place, time_ms: time }, index) => (
              <Button
                key={player}
                style={tintOf(player)}
                aria-pressed={isPicked(player, index)}
                onClick={() => setChosen({ ...chosen, [player]: !isPicked(player, index) })}
                onPointerEnter={() => setPointed(player)}
                onPointerLeave={() => setPointed("")}
              >
                <svg viewBox="0 0 30 10" aria-hidden="true">
                  <path d="M2 5H28" stroke-dasharray={dashesOf(player)} />
                </svg>
                <Pebble player={player} />
                {time !== null && place} <Name name={name} />
              </Button>
            ))}
          </fieldset>
        )}
        <Stops replay={replay} />
      </figcaption>
    </figure>
  );
}

function Cursor({ playback: { ms, length } }: { playback: Playback }) {
  return <path class="now" d={`M${(100 * ms.value) / (length.value || 1)} 0V100`} />;
}

function Stops({ replay }: { replay: Replay }) {
  const stopped = replay.runs.filter(({ result }) => result.time_ms === null);
  if (!stopped.length) return null;
  return (
    <ul class="stops muted">
      {stopped.map((run) => {
        const { player, name, reason } = run.result;
        const stop = { name, standing: standingText(run.result), who: () => <bdi>{name}</bdi> };
        return (
          <li key={player}>
            {reason === "absent"
              ? rich("<who>{name}</who>: {standing}", stop)
              : rich("<who>{name}</who>: {standing} at {time}", {
                  ...stop,
                  time: clockTime(endOf(run, replay.length_ms)),
                })}
          </li>
        );
      })}
    </ul>
  );
}

function lineOf(run: Run, length: number) {
  const x = (ms: number) => (100 * ms) / (length || 1);
  const y = (move?: Move) => 100 - 100 * shareAfter(move);
  const [{ result }, endX] = [run, x(endOf(run, length))];
  const moves = run.moves.slice(0, movesBy(run, length));
  return {
    ...result,
    path: `M0 100${moves.map((move) => `H${x(move.ms)}V${y(move)}`).join("")}H${endX}`,
    drops: moves.map((move) => (move.landing ? `M${x(move.ms)} ${y(move)}h0` : "")).join(""),
    end: { left: `${endX}%`, top: `${y(moves.at(-1))}%` },
    tag: tagOf(result),
  };
}

/** Each line ends in its racer's place, so that colour is not all that tells them apart. */
function tagOf({ player, name, place, team, bot, time_ms: time }: Result) {
  // A place would be taken for a level.
  if (bot) return t("C{level}", { level: player.replace("bot-", "") });
  if (time !== null) return place;
  return team ? t("T{team}", { team }) : [...name].slice(0, 2).join("");
}

function dashesOf(player: string) {
  return DASHES[Math.floor(lookOf(player) / TINTS) % DASHES.length];
}
