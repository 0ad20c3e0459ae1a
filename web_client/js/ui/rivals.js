/** @import {Drawing, Progress} from "wire" */
/** @import {WatchedBoard} from "../board/watched_board.js" */
/** @import {Model} from "../net/room_model.js" */
/** @import {Standing} from "./ranking.js" */
import { playedCells } from "../board/slots.js";
import { animate, button, h, keyedList, setText } from "../lib/dom.js";
import { clockTime, exactTime, tallyText } from "../lib/format.js";
import { isSolving } from "../net/room_model.js";
import { OnDemand } from "./on_demand.js";
import { nameTag, standingText, tinted } from "./person.js";
import { isAtWork, ranking, shareDone } from "./ranking.js";
import { byNearness, ownPlaceText, reorder } from "./running_order.js";

/**
 * @typedef {Pick<Model, "you" | "drawing" | "racers" | "boards">
 *   & {room: Pick<Model["room"], "round" | "phase" | "results" | "cells">}} RaceSnapshot
 */

const CROWD = 20;
/** How many rivals a racer is shown on a phone, and at a desk. */
const [FEW, NEAR] = [4, 7];
const PLACES_HELD_MS = 1000;

const loadPictures = () => Promise.all([import("../board/watched_board.js"), import("../board/pile.js")]);

/**
 * A card for each racer: counts and a pile, or their board for those who may see it.
 * @param {HTMLElement} list
 * @param {(player: string) => void} [follow] A replay has none, and its cards stay where they are.
 */
export function rivals(list, follow) {
  const showCards = keyedList(list, (key) => card(key.split(" ")[1], pictures, follow));
  const ownPlace = h("p", { class: "own-place", hidden: true });
  list.before(ownPlace);
  let showAgain = () => {};
  const pictures = new OnDemand("the racers' boards", loadPictures, () => showAgain());
  /** @type {{ranked: Standing[], moment: string, isFresh: boolean}} */
  let held = { ranked: [], moment: "", isFresh: false };
  let [order, timer] = ["", 0];

  /**
   * Places hold still for a while, so that a card can be read and pressed. A finish shows at once.
   * @param {RaceSnapshot} model
   */
  function heldRanking(model) {
    const { round, phase, results } = model.room;
    const moment = `${round} ${phase} ${results.length} ${Object.keys(model.racers)}`;
    if (held.isFresh && held.moment === moment) return held.ranked;
    const ranked = ranking(model);
    const places = (/** @type {Standing[]} */ of) => of.map(({ player, place }) => player + place).join();
    held = { ranked, moment, isFresh: places(ranked) !== places(held.ranked) };
    clearTimeout(timer);
    if (held.isFresh)
      timer = setTimeout(() => {
        held.isFresh = false;
        showAgain();
      }, PLACES_HELD_MS);
    return ranked;
  }

  /**
   * @param {RaceSnapshot} model
   * @param {string | null} followed
   */
  const show = (model, followed) => {
    showAgain = () => show(model, followed);
    const { you, racers, drawing, room } = model;
    if (drawing) pictures.prefetch();
    const all = Object.keys(racers);
    const [isSeated, isLarge] = [Boolean(racers[you ?? ""]), all.length > FEW + 1];
    const ownIsLarge = isSolving(model) || room.phase === "countdown";
    const hasBoards = all.some((player) => player in model.boards);
    const tiles = drawing !== null && (isSeated ? isLarge && !ownIsLarge && hasBoards : isLarge || hasBoards);
    const ranked = isLarge || (drawing && !isSeated) ? (follow ? heldRanking : ranking)(model) : [];
    const near = isSeated && isLarge && !tiles ? byNearness(ranked, you).slice(0, NEAR) : null;
    const players = (follow && ranked.length ? ranked.map(({ player }) => player) : all).filter((player) =>
      near ? near.includes(player) : !(ownIsLarge && player === you),
    );
    // Until someone has got somewhere, all would be first.
    const hasBegun = all.length > 1 && ranked.some(({ place, time }) => place > 1 || time !== null);
    const places = new Map(hasBegun ? ranked.map(({ player, place }) => [player, place]) : []);
    ownPlace.hidden = !(isSeated && isLarge);
    if (!ownPlace.hidden) setText(ownPlace, hasBegun ? ownPlaceText(ranked, you) : `${all.length} racers`);
    list.classList.toggle("tiles", tiles);
    const isCrowded = tiles && players.length > CROWD;
    list.classList.toggle("crowded", isCrowded);
    list.classList.toggle("near", near !== null);
    // A square of tiles, about as wide as half a screen.
    list.style.setProperty("--tile", `${Math.min(15, 33 / Math.ceil(Math.sqrt(players.length * 1.2)))}rem`);
    const draw = () =>
      showCards(
        players.map((player) => [
          `${room.round} ${player}`,
          {
            model,
            followed,
            isCrowded,
            place: places.get(player),
            isFar: (near?.indexOf(player) ?? 0) >= FEW,
          },
        ]),
      );
    if (order === String(players)) draw();
    else reorder(list, draw);
    order = String(players);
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
  const [rank, toGo, mistakes] = ["rank", "to-go", "mistakes"].map((kind) => h("span", { class: kind }));
  const who = h("div", { class: "who" }, rank, pebble, h("span", { class: "full-name" }, name, level));
  const bar = h("div", { class: "gauge" }, h("div", { class: "meter" }, meter), toGo);
  const facts = h("div", { class: "facts" }, who, bar, state, mistakes, tally);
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
    if (board && !boards[player]) {
      board = null;
      thumb.replaceChildren();
    }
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
    /**
     * @param {{model: RaceSnapshot, followed: string | null, place?: number, isFar: boolean,
     *   isCrowded: boolean}} item
     */
    update({ model, followed, place, isFar, isCrowded }) {
      /** @type {Progress & {note?: string}} */
      const racer = model.racers[player];
      const total = model.drawing && playedCells(model.drawing);
      const time = model.room.results.find((result) => result.player === player)?.time_ms;
      const { correct = null, left, wrong } = model.boards[player] ?? {};
      const done = Math.max(0, (correct ?? racer.decided) - (model.drawing?.blocks?.length ?? 0));
      const solving = total ? `${done} of ${total}${correct === null ? "" : " right"}` : "Waiting";
      const away = total && racer.has_chart === false ? "Has not started" : `${solving}, offline`;
      const progress = racer.status === "solving" ? (racer.online ? solving : away) : standingText(racer);
      // On a phone a computer's level needs the room, and is never the part that is cut.
      pebble.hidden = player.startsWith("bot-");
      const [kept = ""] = (pebble.hidden && racer.name.match(/ \S+$/)) || [];
      setText(name, racer.name.slice(0, racer.name.length - kept.length));
      setText(level, kept);
      setText(
        state,
        time == null ? racer.note || progress : `✓ ${(isCrowded ? clockTime : exactTime)(time)}`,
      );
      setText(tally, racer.tally && racer.status === "solving" ? tallyText(racer.tally) : "");
      const isPlaced = time != null || isAtWork(racer);
      setText(rank, place && isPlaced ? String(place) : "");
      setText(toGo, left ? `${Math.round(100 * left)}% left` : "");
      setText(mistakes, wrong?.length ? `${wrong.length} wrong` : "");
      bar.title = left == null ? "" : "The share of the chart's reasoning that is done, and what is left";
      meter.style.setProperty("--done", String(shareDone(model, player)));
      element.classList.toggle("far", isFar);
      element.classList.toggle("boardless", !model.boards[player]);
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
