import { useLayoutEffect, useRef } from "preact/hooks";
import type { ClueTool, Easel, Glyph } from "wire";
import { glyphElement } from "../../../board/glyph";
import { DARK } from "../../../board/slots";
import { classes } from "../../../lib/classes";
import { lookOf } from "../picture";

const SAMPLES = { number: [3], list: [1, 3], arrow: [2] };

/** A tool is smaller than a cell, so what is small on the board is enlarged. */
function sizeOf(
  { shape = "plain", size = 0, text }: Pick<Glyph, "shape" | "size" | "text">,
  isOnSide: boolean,
) {
  if (shape === "plain") return text.length > 1 ? 0.5 : 0.66;
  return isOnSide ? 0.28 : Math.min(1.25 * size, 0.52);
}

/** A kind of clue as the board draws it, on a piece of board. */
export function ClueIcon({ easel, tool }: { easel: Easel; tool: ClueTool }) {
  const holder = useRef<SVGGElement>(null);
  const [place] = tool.places;
  const { form = "mark", choices } = tool.entry;
  const values = form === "mark" ? (choices?.[0]?.values ?? []) : SAMPLES[form];
  const { glyph, mark } = lookOf(easel, tool, place, values);
  const isDark = mark === DARK || (!tool.layer && easel.drawing.blocks?.includes(place.at));
  const isOnSide = tool.layer > 0 && place.cells.length === 2 && !glyph?.text;
  useLayoutEffect(() => {
    const shown = glyph ?? { kind: tool.kind, text: String(values), cell: null };
    const angle = form === "arrow" || typeof glyph?.angle === "number" ? 0 : null;
    const size = sizeOf(shown, isOnSide);
    const element = glyphElement({ ...shown, at: [angle === null ? 0 : -0.08, 0], size, angle });
    element.classList.toggle("on-dark", !!isDark);
    holder.current?.replaceChildren(element);
  }, [tool]);
  return (
    <svg class={classes("clue-icon", isDark && "dark")} viewBox="-.5 -.5 1 1" aria-hidden="true">
      {isOnSide && <path class="side" d="M0-.5v1" />}
      <g ref={holder} />
    </svg>
  );
}
