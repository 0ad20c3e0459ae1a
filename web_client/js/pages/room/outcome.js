/** @import {Model} from "../../net/room_model.js" */
import { button, byId, h, setText } from "../../lib/dom.js";
import { hasOutcome } from "../../net/room_model.js";
import { showResults } from "../../ui/person.js";
import { copyChart, sendGhost } from "../../ui/share.js";

/**
 * The results, from the moment that this viewer's own race is over.
 * @param {Model} race The round on show.
 * @param {Model} latest May be a round further, if someone has asked for a rematch.
 */
export function showOutcome(race, latest) {
  const { room, racers, you } = race;
  const over = room.phase === "finished";
  const own = racers[you ?? ""];
  const panel = byId("outcome");
  const appearing = panel.hidden;
  panel.hidden = !hasOutcome(race);
  if (panel.hidden) return;

  const winners = room.results.filter((result) => result.place === 1 && result.time_ms !== null);
  const won = winners.some((winner) => winner.player === you) && room.results.length > 1;
  const title = own?.status === "solved" ? "Solved!" : over ? "Results" : "You gave up";
  setText(byId("outcome-title"), won && over ? "You won!" : title);
  showResults(byId("results"), room.results, you);

  const solved = own?.status === "solved";
  const links = [
    over &&
      h("a", { class: "button link", href: `/r/${room.code}/${room.round}`, target: "_blank" }, "Replay"),
    over && solved && button({ class: "link" }, () => sendGhost(room), "Send a ghost"),
    (over || (solved && !room.options.rated)) &&
      button({ class: "link" }, () => copyChart(room), "Copy the chart"),
  ];
  byId("outcome-links").replaceChildren(...links.filter((link) => link instanceof Element));

  const rematch = byId("rematch");
  const becamePossible = rematch.hidden || appearing;
  rematch.hidden = !over || !latest.me;
  const waiting = latest.room.round > room.round ? "The next round is open, and others are waiting." : "";
  setText(byId("outcome-hint"), over ? waiting : "The others are still solving.");
  if (own && becamePossible && !document.activeElement?.matches("input")) panel.focus();
}
