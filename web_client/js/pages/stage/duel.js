/** @import {BoardView, Drawing} from "wire" */
/** @import {StoryLine} from "../../ui/race_story.js" */
/** @import {Standing} from "../../ui/ranking.js" */
import { WatchedBoard } from "../../board/watched_board.js";
import { animate, byId, h, keyedList, setText } from "../../lib/dom.js";
import { clockTime, counted, exactTime } from "../../lib/format.js";
import { nameTag, standingText, tinted } from "../../ui/person.js";
import { ordinal } from "../../ui/ranking.js";

/** @typedef {Standing & {board: BoardView | undefined}} Side */
/** @typedef {{drawing: Drawing, pair: Side[], lines: StoryLine[], title: string}} Duel */

const LINES_SHOWN = 3;

/** @type {Drawing | null} */
let drawing = null;
const showSides = keyedList(byId("boards"), side);
const showLines = keyedList(byId("feed"), feedLine);

/**
 * Two boards side by side, and the latest of the feed.
 * @param {Duel | null | undefined} duel
 */
export function showDuel(duel) {
  if (duel?.drawing !== drawing) showSides([]);
  drawing = duel?.drawing ?? null;
  showSides(duel?.pair.map((side) => [side.player, side]) ?? []);
  setText(byId("feed-title"), duel?.title ?? "");
  byId("feed-title").hidden = !duel?.title;
  const lines = duel?.lines.slice(-LINES_SHOWN).reverse() ?? [];
  showLines(lines.map((line) => [line.id, line]));
}

/** @param {string} player */
function side(player) {
  const view = new WatchedBoard(/** @type {Drawing} */ (drawing));
  const [name, place, state, wrong] = [nameTag(), h("span"), h("span"), h("span", { class: "side-wrong" })];
  const element = h(
    "figure",
    {},
    h("figcaption", {}, h("span", { class: "pebble" }), name, place),
    h("div", { class: "side-board" }, view.element),
    h("div", { class: "side-bar" }, h("div")),
    h("p", {}, state, wrong),
  );
  return {
    element: tinted(element, player),
    /** @param {Side} side */
    update(side) {
      const mistakes = side.board?.wrong?.length ?? 0;
      view.follow(side.board);
      setText(name, side.racer.name);
      setText(place, side.place && side.done > 0 ? ordinal(side.place) : "");
      setText(state, stateText(side));
      setText(wrong, mistakes ? counted(mistakes, "wrong mark") : "");
      element.style.setProperty("--letters", String(side.racer.name.length));
      element.style.setProperty("--done", String(side.done));
    },
  };
}

/** @param {Side} side */
function stateText({ racer, time, done, board }) {
  if (time !== null) return `Solved in ${exactTime(time)}`;
  if (racer.status !== "solving") return standingText(racer);
  const percent = Math.min(99, Math.floor(100 * done));
  if (board?.left != null) return `${100 - percent}% of the reasoning left`;
  return `${percent}% of the cells ${board?.correct == null ? "decided" : "right"}`;
}

function feedLine() {
  const element = h("li");
  animate(element, { opacity: [0, 1] }, { duration: 400 });
  return {
    element,
    /** @param {StoryLine} line */
    update({ ms, name, words, kind }) {
      if (element.hasChildNodes()) return;
      element.dataset.kind = kind;
      element.append(h("span", { class: "time" }, clockTime(ms)), nameTag(name), h("span", {}, words));
    },
  };
}
