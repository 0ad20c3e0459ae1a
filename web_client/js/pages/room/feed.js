/** @import {Model} from "../../net/room_model.js" */
/** @import {RoomSocket} from "../../net/room_socket.js" */
/** @import {StoryLine} from "../../ui/race_story.js" */
import { byId, h, keyedList, setText } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { hasFeed } from "../../net/room_model.js";
import { nameTag, tinted } from "../../ui/person.js";
import { RaceStory } from "../../ui/race_story.js";

// A stall sends nothing, so the story is also looked at this often.
const LOOK_EVERY_MS = 1000;

const story = new RaceStory();
let timer = 0;

const showLines = keyedList(byId("feed-lines"), () => {
  const [time, name, words] = [h("span", { class: "time" }), nameTag(), h("span")];
  const element = h("li", {}, time, h("span", { class: "pebble" }), name, words);
  return {
    element,
    /** @param {StoryLine} line */
    update(line) {
      tinted(element, line.player).dataset.kind = line.kind;
      setText(time, clockTime(line.ms));
      setText(name, line.name);
      setText(words, line.words);
    },
  };
});

/** @type {StoryLine[] | null} */
let shown = null;

/**
 * The newest line is at the top.
 * @param {Model} model
 * @param {Model} sides With each shared board as one racer.
 * @param {RoomSocket} socket
 */
export function showFeed(model, sides, socket) {
  clearTimeout(timer);
  byId("feed").hidden = !hasFeed(model);
  if (!hasFeed(model)) return;
  // To a page that is cut off, everyone would seem to have stalled.
  if (socket.up) story.follow(model, socket.clock.now(), sides);
  if (shown !== story.lines) showLines([...story.lines].reverse().map((line) => [line.id, line]));
  shown = story.lines;
  if (model.room.phase === "racing") timer = setTimeout(showFeed, LOOK_EVERY_MS, model, sides, socket);
}
