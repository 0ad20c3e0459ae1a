/** @import {BoardView} from "wire" */
import { SvgBoard } from "./board.js";

const DROP_SHOWN_MS = 2800;

/** Someone else's board, which plays each of their drops as it comes. */
export class WatchedBoard extends SvgBoard {
  /** @type {number | null} */
  #drops = null;

  /**
   * @param {BoardView | undefined} seen
   * @param {boolean} [replayLast] Plays the last drop even if it came before this board was shown.
   */
  follow(seen, replayLast = false) {
    if (!seen) return;
    this.show(seen.marks);
    const isNew = this.#drops === null ? replayLast : seen.drops > this.#drops;
    if (seen.landing && isNew) this.drop(seen.landing, DROP_SHOWN_MS);
    if (!seen.landing && this.dropped) this.lift();
    this.#drops = seen.drops;
  }
}
