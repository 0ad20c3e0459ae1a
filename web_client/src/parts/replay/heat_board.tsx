import { useLayoutEffect } from "preact/hooks";
import type { Drawing, Heat } from "wire";
import type { SvgBoard } from "../../board/board";
import { boardText } from "../../board/glyph";
import { svg } from "../../board/svg";
import { t } from "../../lib/messages";
import { BoardElement, useBoard } from "../board/board";
import { bandsOf, letterOf, SHADES } from "./heat_scale";

/** The empty chart, shaded by how many stalled. Its list says the same in words. */
export function HeatBoard({ drawing, heat }: { drawing: Drawing; heat: Heat }) {
  const view = useBoard(drawing);
  useLayoutEffect(() => drawHeat(view, heat), [view, heat]);
  return <BoardElement view={view} class="heat-board shaded" label={t("Heat map of the stalls")} />;
}

function drawHeat(view: SvgBoard, { stalled, mistakes, hottest }: Heat) {
  const { geometry, slots } = view;
  const bands = bandsOf(Math.max(...stalled));
  const shadeOf = (cell: number) => bands.findLast(({ from }) => stalled[cell] >= from)?.shade;
  const shades = bands.map(({ shade }) =>
    svg("path", {
      class: `heat-${shade}`,
      d: geometry.path(slots.cells.filter((cell) => shadeOf(cell) === shade)),
    }),
  );
  for (const { cell, element } of view.glyphs)
    element.classList.toggle("on-heat", cell !== null && (shadeOf(cell) ?? 0) >= SHADES / 2);

  /** Towards a corner, so that a clue in the middle stays readable. */
  const inCorner = (cell: number, side: number) => {
    const [[x, y], reach] = [geometry.centres[cell], 0.6 * geometry.inradius(cell)];
    return [x + side * reach, y + side * reach];
  };
  const crosses = slots.cells
    .filter((cell) => mistakes[cell])
    .map((cell) => `M${inCorner(cell, 1)}m-.08-.08l.16.16m0-.16l-.16.16`)
    .join("");
  // They grow with the chart, since its cells shrink on the screen.
  const r = Math.max(0.19, (geometry.box.right - geometry.box.left) / 34);
  const taken = new Set(view.glyphs.map(({ cell }) => cell));
  const pins = hottest.map(({ cells }, index) => {
    const cell = cells.find((each) => !taken.has(each)) ?? cells[0];
    const [x, y] = taken.has(cell) ? inCorner(cell, -1) : geometry.centres[cell];
    taken.add(cell);
    const letter = boardText(letterOf(index), 1.35 * r, { x, y });
    return svg("g", { class: "pin" }, svg("circle", { cx: x, cy: y, r, "stroke-width": r / 7 }), letter);
  });
  const under = svg("g", { class: "heat" }, ...shades);
  const over = svg(
    "g",
    {},
    ...["casing", "core"].map((tone) => svg("path", { class: `slip ${tone}`, d: crosses })),
    ...pins,
  );
  view.overlay.prepend(under);
  view.overlay.append(over);
  return () => {
    under.remove();
    over.remove();
  };
}
