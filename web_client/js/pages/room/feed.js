/** @import {Happening} from "wire" */
/** @import {Model} from "../../net/room_model.js" */
import { byId, h, keyedList, setText } from "../../lib/dom.js";
import { clockTime, tallyText } from "../../lib/format.js";
import { hasFeed } from "../../net/room_model.js";
import { nameTag, standingText } from "../../ui/person.js";

const showLines = keyedList(byId("feed-lines"), () => {
  const [time, name, words] = [h("span", { class: "time" }), nameTag(), h("span")];
  return {
    element: h("li", {}, time, name, words),
    /** @param {{happening: Happening, model: Model}} item */
    update({ happening: { at, player, kind, tally }, model }) {
      setText(time, clockTime(at - (model.room.starts_at ?? at)));
      setText(name, model.racers[player].name);
      const ending = kind === "solved" ? "finished" : standingText(model.racers[player]).toLowerCase();
      setText(words, tally ? `dropped: ${tallyText(tally)}` : ending);
    },
  };
});

/** @param {Model} model */
export function showFeed(model) {
  byId("feed").hidden = !hasFeed(model);
  showLines(model.feed.map((happening) => [String(happening.id), { happening, model }]));
}
