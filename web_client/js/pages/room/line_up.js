/** @import {Options, Person} from "wire" */
/** @import {Model, Send} from "../../net/room_model.js" */
import { button, byId, h, keyedList, setText } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { nameTag } from "../../ui/person.js";
import { byTeam, nameList } from "../../ui/teams.js";
import { mayEndSeries } from "./series_guard.js";

const MOST_TEAMS = 8;
const HEAD_STARTS_S = [0, 5, 10, 20, 30, 45, 60, 120, 180, 300, 600];
const MODES = {
  off: "No teams",
  shared: "Each team shares one board",
  scored: "Teams score, a board each",
};

/** The lobby's teams and head starts: what everyone sees of them, and the host's controls. */
export class LineUp {
  #send;
  /** @type {Model | null} */
  #model = null;
  #teams = h("ul", { class: "people", "aria-label": "Teams" });
  #about = h("p", { class: "muted" });
  #mode = h("select", {}, ...Object.entries(MODES).map(([mode, words]) => new Option(words, mode)));
  #aids = h("input", { type: "checkbox" });
  #shuffle = button({}, () => this.#deal(), "Shuffle teams");
  #showTeams = keyedList(this.#teams, (team) => this.#teamRow(Number(team)));
  #showHeadStarts;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const headStarts = h("div", { class: "head-starts" });
    this.#showHeadStarts = keyedList(headStarts, (player) => this.#headStartField(player));
    byId("people").after(this.#teams, this.#about);
    byId("line-up").append(
      h(
        "div",
        { class: "stack" },
        h("div", { class: "row" }, h("label", { class: "field grow" }, "Teams", this.#mode), this.#shuffle),
        headStarts,
        h("label", { class: "check" }, this.#aids, " Allow solving aids"),
      ),
    );
    this.#mode.onchange = () =>
      this.#changeTeams({ type: "configure", teams: /** @type {Options["teams"]} */ (this.#mode.value) });
    this.#aids.onchange = () => this.#ask({ type: "configure", aids: this.#aids.checked });
  }

  /** @param {Model} model */
  render(model) {
    this.#model = model;
    const { people, options } = model.room;
    const racers = people.filter((person) => person.racing);
    const teams = new Map(byTeam(racers));
    const numbers = Array.from({ length: MOST_TEAMS }, (_, index) => index + 1);
    const free = numbers.find((team) => !teams.has(team));
    const hasCompany = (teams.get(model.me?.team ?? 0)?.length ?? 0) > 1;
    if (free && teams.size && (hasCompany || free <= 2)) teams.set(free, []);
    this.#showTeams([...teams].sort(([a], [b]) => a - b).map(([team, members]) => [String(team), members]));
    this.#teams.hidden = !teams.size;
    setText(this.#about, aboutText(racers, options));
    this.#about.hidden = !this.#about.textContent;

    this.#mode.value = options.teams ?? "off";
    this.#shuffle.hidden = options.teams === "off";
    this.#aids.checked = options.aids !== false;
    this.#showHeadStarts(racers.filter((racer) => !racer.bot).map((racer) => [racer.id, racer]));
  }

  /** @param {Parameters<Send>[0]} message If it cannot be sent, the controls go back. */
  #ask(message) {
    if (!this.#send(message) && this.#model) this.render(this.#model);
  }

  #deal() {
    const teams = byTeam(this.#model?.room.people.filter((person) => !person.bot) ?? []).length;
    this.#changeTeams({ type: "shuffle", teams: Math.max(2, teams) });
  }

  /** @param {Parameters<Send>[0]} message */
  async #changeTeams(message) {
    if (await mayEndSeries(this.#model?.room, "Change teams")) this.#ask(message);
    else if (this.#model) this.render(this.#model);
  }

  /** @param {number} team */
  #teamRow(team) {
    const names = h("span", { class: "gap" });
    const join = button(
      { "aria-label": `Join team ${team}` },
      () => this.#send({ type: "join", name: this.#model?.me?.name ?? "", racing: true, team }),
      "Join",
    );
    return {
      element: h("li", {}, h("strong", { class: "time" }, `Team ${team}`), names, join),
      /** @param {Person[]} members */
      update: (members) => {
        const me = this.#model?.me;
        setText(names, nameList(members.map((member) => member.name)) || "Nobody yet");
        names.classList.toggle("muted", !members.length);
        join.hidden = !me?.racing || me.team === team || members.some((member) => member.bot);
      },
    };
  }

  /** @param {string} player */
  #headStartField(player) {
    const [name, choice] = [nameTag(), h("select")];
    let offered = "";
    choice.onchange = () => this.#ask({ type: "head_start", player, seconds: Number(choice.value) });
    return {
      element: h("label", { class: "field" }, h("span", {}, "Head start for ", name), choice),
      /** @param {Person} person */
      update: ({ name: called, head_start_s: given = 0 }) => {
        const limit = this.#model?.room.options.time_limit_s ?? 0;
        const all = [...new Set([...HEAD_STARTS_S.filter((s) => s < limit), given])].sort((a, b) => a - b);
        setText(name, called);
        if (offered !== String(all))
          choice.replaceChildren(...all.map((s) => new Option(s ? duration(s) : "None", String(s))));
        offered = String(all);
        choice.value = String(given);
      },
    };
  }
}

/**
 * @param {Person[]} racers
 * @param {Options} options
 */
function aboutText(racers, { teams = "off", bots = [] }) {
  const ahead = racers.filter((racer) => racer.head_start_s);
  const causes = [bots.length && "computers", teams !== "off" && "teams", ahead.length && "head starts"];
  const unrated = new Intl.ListFormat("en").format(causes.filter((cause) => typeof cause === "string"));
  const coop = teams === "shared" && byTeam(racers).length === 1 && racers.length > 1;
  return [
    coop ? "Co-op: you all solve one board, against the clock." : teams !== "off" && `${MODES[teams]}.`,
    teams === "shared" && !coop && !bots.length && "For co-op, all join one team.",
    ...ahead.map(
      ({ name, head_start_s: seconds = 0 }) =>
        `${nameList([name])} has a head start of ${duration(seconds)}.`,
    ),
    ahead.length && teams === "shared" && "A team gets its members' longest head start.",
    unrated && `Unrated, because of ${unrated}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
