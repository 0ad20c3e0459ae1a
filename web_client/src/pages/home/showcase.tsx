import { useEffect, useState } from "preact/hooks";
import type { Picture } from "wire";
import { drop } from "../../board/fall";
import { DARK, UNDECIDED } from "../../board/slots";
import { prefersStillness } from "../../lib/motion";
import { BoardElement, useBoard } from "../../parts/board/board";

const SOLVE_MS = 1800;
const BEFORE_DROP_MS = 800;

/** An ornament, so the page does without it if it cannot be had. */
export function Showcase() {
  const [example, setExample] = useState<Picture>();
  useEffect(() => {
    fetch("/showcase.json")
      .then((response) => response.json())
      .then(setExample, () => {});
  }, []);
  return example && <Solving example={example} />;
}

/** Solves and drops the example once. It is over within five seconds, so it needs no pause button. */
function Solving({ example: { drawing, marks, landing } }: { example: Picture }) {
  const [shown, setShown] = useState(() => (prefersStillness() ? marks : marks.map(() => UNDECIDED)));
  const view = useBoard(drawing, shown);
  useEffect(() => {
    if (prefersStillness()) return;
    const cells = view.geometry.groups([...marks.keys()].filter((cell) => marks[cell] === DARK)).flat();
    const shade = (cell: number) => setShown((old) => old.with(cell, DARK));
    const timers = [
      ...cells.map((cell, index) => setTimeout(shade, (SOLVE_MS * index) / cells.length, cell)),
      setTimeout(setShown, SOLVE_MS, marks),
      setTimeout(() => landing && drop(view, landing), SOLVE_MS + BEFORE_DROP_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [view, marks, landing]);
  return <BoardElement view={view} />;
}
