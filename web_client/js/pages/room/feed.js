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
    update({ happening, model }) {
      const { at, player, kind, tally } = happening;
      setText(time, clockTime(at - (model.room.starts_at ?? at)));
      const { name: called, team } = model.racers[player];
      const asTeam = kind === "solved" && model.room.options.teams === "shared" && !isComputer(model, player);
      setText(name, asTeam ? `Team ${team}` : called);
      const result = model.room.results.find((result) => result.player === player);
      const late =
        isPlayedOut(happening, model) && `would have finished in ${clockTime(result?.time_ms ?? 0)}`;
      const ending =
        kind === "solved" ? late || "finished" : standingText(model.racers[player]).toLowerCase();
      setText(words, tally ? `dropped: ${tallyText(tally)}` : ending);
    },
  };
});

/**
 * @param {Model} model
 * @param {string} player
 */
function isComputer({ room }, player) {
  return room.people.some((person) => person.id === player && person.bot);
}

/**
 * Whether it is from the rest of a computer's plan, which is played out at once when the race ends.
 * @param {Happening} happening
 * @param {Model} model
 */
function isPlayedOut({ player, at }, model) {
  const { results, starts_at: startsAt } = model.room;
  const last = model.feed.at(-1)?.at ?? at;
  const time = results.find((result) => result.player === player)?.time_ms ?? 0;
  return isComputer(model, player) && at === last && time > last - (startsAt ?? 0);
}

/** @param {Model} model */
export function showFeed(model) {
  byId("feed").hidden = !hasFeed(model);
  const happened = model.feed.filter((happening) => !happening.tally || !isPlayedOut(happening, model));
  showLines(happened.map((happening) => [String(happening.id), { happening, model }]));
}
