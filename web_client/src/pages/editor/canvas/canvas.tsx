import "./canvas.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SvgBoard } from "../../../board/board";
import { classes } from "../../../lib/classes";
import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import { BoardPlace } from "../../../parts/editor/play_area";
import { easelTrouble } from "../easel_wanted";
import type { Picture } from "../picture";
import { isCurrent, layers, picture } from "../state";
import { spots, tool } from "../tools/chosen";
import { byKeys, surface } from "./actions";
import { showGuides } from "./guides";
import { boxAround, Surface } from "./surface";

const LOOK = { left: t("Look left"), right: t("Look right"), up: t("Look up"), down: t("Look down") };

/** The board that is drawn on, as large as its place allows. */
export function Canvas() {
  const trouble = !isCurrent.value && easelTrouble.value;
  return (
    <BoardPlace>
      {picture.value && <Drawn shown={picture.value} />}
      {trouble && (
        <p class="board-trouble card" role="alert">
          {trouble}
        </p>
      )}
    </BoardPlace>
  );
}

function Drawn({ shown }: { shown: Picture }) {
  const place = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new SvgBoard(shown.drawing), [shown.drawing]);
  // Only once, since a layer may go on to show other marks.
  useMemo(() => view.show(shown.drawing.given), [view]);
  const frame = tool.value?.frame?.(shown);
  const box = useMemo(() => frame ?? boxAround(shown.easel, spots.value), [frame, shown.easel, spots.value]);
  const board = useMemo(() => new Surface(shown.easel, box), [frame ?? shown.easel, JSON.stringify(box)]);
  // Not in an effect, since those of the layers come first.
  useMemo(() => board.show(view), [board, view]);
  useLayoutEffect(() => {
    const hadFocus = place.current?.contains(document.activeElement);
    place.current?.replaceChildren(board.element);
    if (hadFocus) {
      board.element.classList.toggle("by-pointer", !byKeys.peek());
      board.element.focus({ preventScroll: true });
    }
    surface.value = board;
    return showGuides(board);
  }, [board]);
  return (
    <>
      <div
        ref={place}
        class={classes("canvas", !isCurrent.value && "stale")}
        style={board.proportions}
        aria-busy={!isCurrent.value}
      />
      {board.hiddenWays.value.map((way) => (
        <Button key={way} class={`pan ${way}`} aria-label={LOOK[way]} onClick={() => board.zoom.look(way)} />
      ))}
      {layers.value.map((Layer, index) => (
        <Layer key={index} view={view} picture={shown} />
      ))}
    </>
  );
}
