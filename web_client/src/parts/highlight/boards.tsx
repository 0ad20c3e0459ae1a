import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Drawing, Landing, Replay, Run } from "wire";
import { geometryOf } from "../../board/geometry";
import { classes } from "../../lib/classes";
import { BoardElement, useBoard } from "../board/board";
import { useLanding } from "../board/overlays";
import { tintOf } from "../people/looks";
import { Name, Pebble } from "../people/name";
import { marksAfter, movesBy } from "../replay/moments";
import { gridOf } from "./grid";
import { type Frame, leaderOf, type Reel } from "./reel";

/** The camera. Boards that are out of the shot fade where they stand, and the rest grow into the room. */
export function Boards({ replay: { drawing }, reel, frame }: { replay: Replay; reel: Reel; frame: Frame }) {
  const area = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const measure = () => setSize([area.current?.clientWidth ?? 0, area.current?.clientHeight ?? 0]);
    const observer = new ResizeObserver(measure);
    if (area.current) observer.observe(area.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const { left, right, top, bottom } = geometryOf(drawing).box;
  const placeOf = (run: Run, among: Run[]) =>
    gridOf(among.length, width, height, (right - left) / (bottom - top))[among.indexOf(run)];
  const isClosing = frame.part === "closing";
  return (
    <div ref={area} class="tv-boards">
      {width > 0 &&
        reel.cast.map((run) => {
          const isInShot = frame.shot.includes(run);
          const place = Object.entries(placeOf(run, isInShot ? frame.shot : reel.cast));
          const hasWon = isClosing && isInShot && run.result.time_ms !== null;
          // A drop that misses holds its board still for as long as it is shown.
          const miss = frame.beats.find((beat) => beat.run === run && beat.kind === "miss");
          const held = hasWon ? run.moves.at(-1) : miss?.kind === "miss" ? miss.move : undefined;
          return (
            <div
              key={run.result.player}
              class={classes(
                "tv-tile",
                !isInShot && "off",
                hasWon && "winner",
                miss ? "missed" : run === leaderOf(frame.standings) && "ahead",
              )}
              style={{
                ...tintOf(run.result.player),
                ...Object.fromEntries(place.map(([side, share]) => [side, `${100 * share}%`])),
              }}
            >
              <RunBoard
                drawing={drawing}
                run={run}
                made={movesBy(run, held?.ms ?? frame.ms)}
                landing={held?.landing ?? null}
              />
              <div class="tv-plate">
                <Pebble player={run.result.player} />
                <Name name={run.result.name} />
              </div>
            </div>
          );
        })}
    </div>
  );
}

interface RunBoardProps {
  drawing: Drawing;
  run: Run;
  /** How many of its moves. */
  made: number;
  landing: Landing | null;
}

function RunBoard({ drawing, run, made, landing }: RunBoardProps) {
  const marks = useMemo(() => marksAfter(run.moves.slice(0, made), drawing), [run, made]);
  const view = useBoard(drawing, marks);
  useLanding(view, landing);
  return <BoardElement view={view} class="tv-board" />;
}
