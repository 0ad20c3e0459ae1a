import { clockTime, exactTime } from "../../lib/format.js";
import { isSolving } from "../../net/room_model.js";
import { announce } from "../../ui/announcer.js";
import { playSound } from "../../ui/sound.js";

/** @import {Result} from "wire" */
/** @import {Model} from "../../net/room_model.js" */

let title = document.title;

/** @param {string} name It takes the place of the page's title, after any news in front of that. */
export function renamePage(name) {
  document.title = document.title.slice(0, -title.length) + name;
  title = name;
}

/**
 * For a player who waits in another tab.
 * @param {Model} model
 */
export function showPhaseInTitle(model) {
  const { phase, solo } = model.room;
  const news =
    phase === "countdown" ? "Starting now! " : isSolving(model) && model.drawing && !solo ? "Go! " : "";
  document.title = news + title;
}

/**
 * Sounds and says what has just happened in the race.
 * @param {Model} before
 * @param {Model} now
 */
export function announceChanges(before, now) {
  const { phase, results, round, starts_at: startsAt, deadline, solo } = now.room;
  if (round !== before.room.round) return announce("The next round is open.");
  const startsLater = now.racers[now.you ?? ""]?.starts_at;
  if (phase === "racing" && (startsLater ? now.drawing && !before.drawing : before.room.phase !== "racing")) {
    playSound("go");
    const time = startsAt && deadline ? ` You have ${clockTime(deadline - (startsLater ?? startsAt))}.` : "";
    announce(isSolving(now) ? `Go!${time}` : "The race has begun.");
  }
  const known = new Set(before.room.results.map((result) => result.player));
  const finishers = results.filter(
    ({ time_ms: time, player, bot }) => time !== null && !known.has(player) && !(bot && phase === "finished"),
  );
  if (finishers.length) playSound(finishers.some((result) => result.player === now.you) ? "finish" : "rival");
  if (solo) return;
  for (const result of finishers) announce(finishText(result, now.you));
  if (phase === "finished" && before.room.phase !== "finished") announce("The race is over.");
}

/**
 * @param {Result} result
 * @param {string | null} you
 */
function finishText({ player, name, place, time_ms: time }, you) {
  return `${player === you ? "You" : name} finished in ${exactTime(time ?? 0)}, in place ${place}.`;
}
