import { svg } from "./svg";

const GRAIN = "M.1.2h.03M.5.1h.01M.8.4h.05M1.15.2h.01M.3.6h.01M.6.8h.04M1.05.75h.01M.15.95h.02M.9 1h.01";

let areAdded = false;

/** Gives the page the paints that board.css refers to. All its boards share them. */
export function addDefs() {
  if (areAdded) return;
  areAdded = true;
  document.body.append(
    svg(
      "svg",
      // Paints inside `display: none` do not work.
      { class: "unseen", "aria-hidden": "true" },
      svg(
        "linearGradient",
        { id: "stone-face", x2: 0.35, y2: 1 },
        svg("stop", { class: "stone-lit" }),
        svg("stop", { class: "stone-shade", offset: 1 }),
      ),
      pattern("stone-grain", [1.3, 1.1], 24, svg("path", { class: "grain", d: GRAIN })),
      pattern("hatch", [0.2, 0.2], 45, svg("path", { class: "hatch", d: "M.1 0v.2" })),
    ),
  );
}

function pattern(id: string, [width, height]: number[], degrees: number, tile: SVGElement) {
  const patternTransform = `rotate(${degrees})`;
  return svg("pattern", { id, width, height, patternUnits: "userSpaceOnUse", patternTransform }, tile);
}
