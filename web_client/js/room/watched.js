/** @import {BoardView as Seen} from "wire" */
import { BoardView } from "../board/board.js";

const DROP_SHOWN_MS = 2800;

/** Someone else's board, which plays each of their drops as it comes. */
export class WatchedBoard extends BoardView {
  /** @type {number | null} */
  #drops = null;

  /** @param {Seen | undefined} seen */
  follow(seen) {
    if (!seen) return;
    this.show(seen.marks);
    if (seen.landing && this.#drops !== null && seen.drops > this.#drops)
      this.drop(seen.landing, DROP_SHOWN_MS);
    this.#drops = seen.drops;
  }
}
