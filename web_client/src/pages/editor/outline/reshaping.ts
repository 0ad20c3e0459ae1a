// Changes the draft's size or outline. The server renumbers its clues and walls.

import type { ChartToReshape, ReshapedChart } from "wire";
import { t } from "../../../lib/messages";
import { toast, toastError } from "../../../lib/notices";
import { api } from "../../../net/api";
import { readEasel } from "../easels";
import { sentPuzzle } from "../sending";
import { draft, draftId, edit, puzzleText } from "../state";

export type Change = Pick<ChartToReshape, "to" | "add" | "remove" | "symmetry">;

let queue = Promise.resolve();

/**
 * One step of undo. Changes wait their turn, so none of several quick taps is lost.
 * @param ready The new chart is not shown until this has settled.
 */
export function reshape(change: Change, ready?: () => Promise<void>) {
  const [id, { genre }] = [draftId.peek(), draft.peek()];
  const isSameDraft = () => draftId.peek() === id && draft.peek().genre === genre;
  queue = queue
    .then(async () => {
      while (isSameDraft()) {
        const text = puzzleText.peek();
        const after = await api<ReshapedChart>("/editor/reshape", { text: sentPuzzle.peek(), ...change });
        // With its board at hand, the new chart shows in one frame.
        await readEasel({ genre, size: after.size });
        await ready?.();
        // Otherwise it has been edited meanwhile, and that edit must be carried over too.
        if (isSameDraft() && puzzleText.peek() === text) return adopt(after);
      }
    })
    .catch(toastError);
  return queue;
}

function adopt({ size, walls, clues }: ReshapedChart) {
  const lost = draft.peek().clues.length - clues.length;
  edit((chart) => ({ ...chart, size, walls, clues: clues.map((clue) => ({ values: [], ...clue })) }));
  if (lost)
    toast(
      t(
        "{lost, plural, one {One clue has no place on this board. Undo brings it back.} other {# clues have no place on this board. Undo brings them back.}}",
        { lost },
      ),
    );
}
