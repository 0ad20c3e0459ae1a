// Draws on the editor's board a suggestion, a place in the solving path, or else what the check found.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Feedback } from "wire";
import { DARK } from "../../../board/slots";
import { svg } from "../../../board/svg";
import type { Picture } from "../picture";
import { isCurrent, type Layer } from "../state";
import { checked } from "./check";
import { offered } from "./finish";
import { forcedMarks, marksBeforeStep, openCells, placed } from "./reading";
import { board, shownBlame, showsFeedback, stepAt } from "./showing";
import { conflictSign, needlessSign, stripes, suggestedSigns } from "./signs";

export const FeedbackLayer: Layer = ({ view, picture }) => {
  const { drawing } = picture;
  const { feedback: found, refusal } = isCurrent.value ? checked.value : {};
  const [suggestion, step] = isCurrent.value ? [offered.value, stepAt.value] : [null, null];
  const blame = isCurrent.value ? shownBlame.value : undefined;
  const former = useFormer(picture, found);
  // An edit would make the whole board blink, so the former marks fade out while the check is under way.
  // Stones fade all together, and one that is a clue must stay.
  const mayFade = !refusal && !view.slots.cells.some((cell) => drawing.given[cell] === DARK);
  const feedback = showsFeedback.value ? (found ?? (mayFade ? former : undefined)) : undefined;

  // Not in an effect, since a step is drawn over the marks.
  if (found && step !== null) view.show(marksBeforeStep(found, step, drawing));
  else
    view.show(
      feedback
        ? forcedMarks(feedback, drawing).map((mark, slot) => drawing.given[slot] || mark)
        : drawing.given,
    );

  useLayoutEffect(() => {
    board.value = view;
  }, [view]);

  useLayoutEffect(() => {
    const current = feedback && found;
    const under = stripes(view, feedback ? openCells(feedback, drawing) : []);
    const over = svg(
      "g",
      {},
      ...placed(picture, blame).map((clue) => conflictSign(picture, clue)),
      ...placed(picture, current?.needless).map((clue) => needlessSign(picture, clue)),
      ...(suggestion ? suggestedSigns(view, picture, suggestion) : []),
    );
    view.overlay.prepend(under);
    view.writing.after(over);
    view.element.classList.toggle("forcing", !!feedback);
    view.element.classList.toggle("partly-forced", feedback?.answers === 2);
    view.element.classList.toggle("outdated", !!feedback && !found);
    return () => {
      under.remove();
      over.remove();
    };
  }, [view, picture, drawing, feedback, found, blame, suggestion]);

  return null;
};

/** The feedback on the chart of one edit ago, if that had the same board. */
function useFormer(picture: Picture, found?: Feedback) {
  const seen = useRef<{ picture: Picture; found?: Feedback; former?: Feedback }>({ picture });
  const last = seen.current;
  const former =
    last.picture === picture ? last.former : last.picture.easel === picture.easel ? last.found : undefined;
  seen.current = { picture, found, former };
  return former;
}
