/** @import {BoardView, Drawing} from "wire" */
import { SvgBoard } from "./board.js";
import { drop } from "./fall.js";
import { LAYERS } from "./layers.js";

const DROP_SHOWN_MS = 2800;

/** Someone else's board, which plays each of their drops as it comes. */
export class WatchedBoard extends SvgBoard {
  /** @type {number | null} */
  #drops = null;

  /** @param {Drawing} drawing */
  constructor(drawing) {
    super(drawing);
    this.addLayers(LAYERS);
  }

  /**
   * @param {BoardView | undefined} seen
   * @param {boolean} [replayLast] Plays the last drop even if it came before this board was shown.
   */
  follow(seen, replayLast = false) {
    if (!seen) return;
    this.show(seen.marks);
    const isNew = this.#drops === null ? replayLast : seen.drops > this.#drops;
    if (seen.landing && isNew) drop(this, seen.landing, DROP_SHOWN_MS);
    if (!seen.landing && this.dropped) this.lift();
    this.#drops = seen.drops;
  }
}
