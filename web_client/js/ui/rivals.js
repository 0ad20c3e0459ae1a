/** @import {Drawing, Progress} from "wire" */
/** @import {WatchedBoard} from "../board/watched_board.js" */
/** @import {Model} from "../net/room_model.js" */
import { playedCells } from "../board/slots.js";
import { animate, button, h, keyedList, setText } from "../lib/dom.js";
import { exactTime, tallyText } from "../lib/format.js";
import { isSolving } from "../net/room_model.js";
import { OnDemand } from "./on_demand.js";
import { nameTag, standingText, tinted } from "./person.js";

/**
 * @typedef {Pick<Model, "you" | "drawing" | "racers" | "boards">
 *   & {room: Pick<Model["room"], "round" | "phase" | "results">}} RaceSnapshot
 */

const CROWD = 20;

const loadPictures = () => Promise.all([import("../board/watched_board.js"), import("../board/pile.js")]);

/**
 * A card for each racer: counts and a pile, or their board for those who may see it.
 * @param {HTMLElement} list
 * @param {(player: string) => void} [follow]
 */
export function rivals(list, follow) {
  const showCards = keyedList(list, (key) => card(key.split(" ")[1], pictures, follow));
  let showAgain = () => {};
  const pictures = new OnDemand("the racers' boards", loadPictures, () => showAgain());
  /**
   * @param {RaceSnapshot} model
   * @param {string | null} followed
   */
  const show = (model, followed) => {
    showAgain = () => show(model, followed);
    if (model.drawing) pictures.prefetch();
    const ownIsLarge = isSolving(model) || model.room.phase === "countdown";
    const players = Object.keys(model.racers).filter((player) => !(ownIsLarge && player === model.you));
    const watching = !model.racers[model.you ?? ""] && model.drawing !== null;
    list.classList.toggle("tiles", watching);
    list.classList.toggle("crowded", watching && players.length > CROWD);
    // A square of tiles, about as wide as half a screen.
    list.style.setProperty("--tile", `${Math.min(15, 33 / Math.ceil(Math.sqrt(players.length * 1.2)))}rem`);
    showCards(players.map((player) => [`${model.room.round} ${player}`, { model, followed }]));
  };
  return show;
}

/**
 * @param {string} player
 * @param {OnDemand<Awaited<ReturnType<typeof loadPictures>>>} pictures
 * @param {(player: string) => void} [follow]
 */
function card(player, pictures, follow) {
  const [thumb, pebble, name] = [h("div", { class: "thumb" }), h("span", { class: "pebble" }), nameTag()];
  const [meter, state, tally] = [h("div"), h("span", { class: "state" }), h("span", { class: "tally" })];
  const level = h("span", { class: "level" });
  const open = button({}, () => follow?.(player));
  const who = h("div", { class: "who" }, pebble, h("span", { class: "full-name" }, name, level));
  const facts = h("div", { class: "facts" }, who, h("div", { class: "meter" }, meter), state, tally);
  const element = tinted(h("li", { class: "rival" }, thumb, facts, open), player);
  /** @type {WatchedBoard | null} */
  let board = null;
  /** @type {Progress | null} */
  let before = null;

  /**
   * @param {RaceSnapshot} model
   * @param {Drawing} drawing
   * @param {Progress} racer
   */
  function showThumb({ boards }, drawing, racer) {
    const newDrop = before !== null && racer.drops > before.drops;
    const loaded = pictures.get();
    if (!loaded) return;
    const [{ WatchedBoard }, { pile }] = loaded;
    if (boards[player]) {
      board ??= new WatchedBoard(drawing);
      if (!thumb.contains(board.element)) thumb.replaceChildren(board.element);
      board.follow(boards[player]);
    } else if (drawing.can_drop && (newDrop || !thumb.firstChild)) {
      thumb.replaceChildren(pile(drawing, racer.tally, newDrop));
    }
  }

  return {
    element,
    /** @param {{model: RaceSnapshot, followed: string | null}} item */
    update({ model, followed }) {
      /** @type {Progress & {note?: string}} */
      const racer = model.racers[player];
      const total = model.drawing && playedCells(model.drawing);
      const time = model.room.results.find((result) => result.player === player)?.time_ms;
      const correct = model.boards[player]?.correct ?? null;
      const done = Math.max(0, (correct ?? racer.decided) - (model.drawing?.blocks?.length ?? 0));
      const solving = total ? `${done} of ${total}${correct === null ? "" : " right"}` : "Waiting";
      const away = total && racer.has_chart === false ? "Has not started" : `${solving}, offline`;
      const progress = racer.status === "solving" ? (racer.online ? solving : away) : standingText(racer);
      // On a phone a computer's level needs the room, and is never the part that is cut.
      pebble.hidden = player.startsWith("bot-");
      const [kept = ""] = (pebble.hidden && racer.name.match(/ \S+$/)) || [];
      setText(name, racer.name.slice(0, racer.name.length - kept.length));
      setText(level, kept);
      setText(state, time == null ? racer.note || progress : `✓ ${exactTime(time)}`);
      setText(tally, racer.tally && racer.status === "solving" ? tallyText(racer.tally) : "");
      meter.style.setProperty("--done", String(total ? done / total : 0));
      element.dataset.status = racer.status;
      element.classList.toggle("away", !racer.online);
      element.classList.toggle("followed", player === followed);
      open.hidden = !follow || !model.boards[player] || isSolving(model);
      open.ariaLabel = `Show the board of ${racer.name}`;
      if (model.drawing) showThumb(model, model.drawing, racer);
      thumb.hidden = !(thumb.firstChild || model.boards[player] || model.drawing?.can_drop);
      if (before && racer.active_at !== before.active_at)
        animate(pebble, { scale: [1.35, 1] }, { duration: 350 });
      before = racer;
    },
  };
}
