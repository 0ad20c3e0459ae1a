/** @import {Stake} from "wire" */
/** @import {Model, Send} from "../../net/room_model.js" */
import { byId, setText } from "../../lib/dom.js";
import { api } from "../../net/api.js";

const CHARTS = new Map([
  ["daily", "a daily's chart"],
  ["variety", "a variety daily's chart"],
  ["collection", "a chart of the collection"],
]);

/** Warns someone before the start that seeing the chart would cost them a timed attempt. */
export class StakeWarning {
  #askedAbout = "";
  /** @type {Stake | null} */
  #stake = null;
  /** @type {Model | null} */
  #model = null;

  /** @param {Send} send */
  constructor(send) {
    byId("step-out").onclick = () => (this.#model?.me ? send({ type: "leave" }) : location.assign("/"));
  }

  /** @param {Model} model */
  render(model) {
    this.#model = model;
    const { code, round, picks_made: picks, phase, chart } = model.room;
    const matters = (phase === "lobby" || phase === "countdown") && chart.source !== "fresh";
    // Again for the countdown, since the player may have begun or finished the attempt meanwhile.
    const about = `${round} ${picks} ${phase}`;
    if (matters && about !== this.#askedAbout) this.#ask(code, about);
    const { kind, under_way: underWay } = this.#stake ?? {};
    byId("stake").hidden = !matters || !kind;
    const what = CHARTS.get(kind ?? "") ?? "a chart";
    const words = underWay
      ? `This is ${what} on which your own clock is running. Seeing anyone's board makes that attempt practice.`
      : `This is ${what} that you have not timed. Racing or watching it makes your own attempt practice.`;
    setText(byId("stake-text"), words);
  }

  /**
   * @param {string} code
   * @param {string} about
   */
  async #ask(code, about) {
    this.#askedAbout = about;
    const stake = await api(`/rooms/${code}/stake`).catch(() => null);
    if (about !== this.#askedAbout) return;
    this.#stake = stake;
    // After a failure, the next update asks again.
    if (!stake) this.#askedAbout = "";
    else if (this.#model) this.render(this.#model);
  }
}
