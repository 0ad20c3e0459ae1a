import "./trial_marks.css";
import type { SvgBoard } from "./board";
import { crossPath, linePath } from "./lines";
import { CROSS, DARK, LINE, UNDECIDED } from "./slots";
import { svg } from "./svg";

/**
 * Draws a trial's marks over the plain ones: in another colour, and dashed for those who cannot tell it.
 * @param level 1 for the outermost trial.
 * @returns Takes slots, and gives the cells that they touch.
 */
export function trialMarks(view: SvgBoard, level: number): (tried: number[]) => number[] {
  const { geometry, slots, writing } = view;
  const names = ["dark", "light", "line", "dashes", "cross", "erased"];
  const [dark, light, lines, dashes, crosses, erased] = names.map((name) =>
    svg("path", { class: `tried-${name}` }),
  );
  // Right on the stones, so that faults and hints lie over it.
  view.stones.after(svg("g", { class: `trial level-${level}` }, dark, light));
  writing.after(svg("g", { class: `trial level-${level}` }, erased, lines, dashes, crosses));

  let wasBlank = true;

  return (tried) => {
    if (wasBlank && !tried.length) return [];
    wasBlank = !tried.length;
    const { marks } = view;
    const isTried = new Set(tried);
    const cells = new Set(tried.flatMap((slot) => (slots.ends(slot) ? [] : slots.cellsOf(slot))));
    const frames = (shaded: boolean) =>
      [...cells]
        .filter((cell) => (marks[cell] === DARK) === shaded)
        .map((cell) => geometry.inset(cell, 0.12));
    const links = (value: number) =>
      slots.links.filter(({ slot }) => isTried.has(slot) && marks[slot] === value);
    const line = ({ ends }: { ends: [number, number] }) => linePath(geometry, ends);
    const cross = ({ ends }: { ends: [number, number] }) => crossPath(geometry, ends);

    dark.setAttribute("d", frames(true).join(""));
    light.setAttribute("d", frames(false).join(""));
    for (const path of [lines, dashes]) path.setAttribute("d", links(LINE).map(line).join(""));
    crosses.setAttribute("d", links(CROSS).map(cross).join(""));
    erased.setAttribute("d", links(UNDECIDED).map(line).join(""));
    for (const digits of writing.querySelectorAll("[data-cell]"))
      digits.classList.toggle(`tried-${level}`, cells.has(Number(digits.getAttribute("data-cell"))));
    return [...cells, ...tried.flatMap((slot) => slots.ends(slot) ?? [])];
  };
}
