// Styled by css/tournament-parts.css.

/** @import {Catalogue, ContestChart, TournamentRound, TournamentStatus} from "wire" */
/** @import {TournamentFollower} from "./tournament_follower.js" */
import { button, h, keyedList, setText } from "../lib/dom.js";
import { clockTime, counted } from "../lib/format.js";
import { billingText } from "./billing.js";
import { confirmed, toastError } from "./dialogs.js";
import { enterRoom } from "./navigate.js";
import { REVIEW_LABELS } from "./review.js";
import { isOnTheClock } from "./tournament_situation.js";

const STATES = {
  unopened: "Not opened",
  open: "Not solved",
  solved: "Solved",
  unfinished: "Not solved",
  supplier: "You supplied it",
  void: "Voided",
  ...REVIEW_LABELS,
};

/** @typedef {{chart: ContestChart, round: TournamentRound, isRunning: boolean}} Row */

/** A contest's charts with the player's own state of each, and the way to hand in. */
export class ContestCharts {
  #list = h("ol", { class: "programme", "aria-label": "Your charts", tabindex: 0 });
  #score = h("p", { class: "muted grow" });
  #handIn = button({}, () => this.#askToHandIn().catch(toastError), "Hand in");
  element = h(
    "div",
    { class: "stack", hidden: true },
    this.#list,
    h("div", { class: "row contest-score" }, this.#score, this.#handIn),
  );
  #follower;
  #catalogue;
  #here;
  #showRows = keyedList(this.#list, () => this.#row());

  /**
   * @param {TournamentFollower} follower
   * @param {Catalogue} catalogue
   * @param {string} [here] The room that this page shows.
   */
  constructor(follower, catalogue, here) {
    this.#follower = follower;
    this.#catalogue = catalogue;
    this.#here = here;
  }

  /**
   * @param {TournamentStatus} status
   * @param {TournamentRound[]} rounds
   */
  render({ you, phase, why_barred: whyBarred }, rounds) {
    // Once it is over, the table has all of this.
    const attempt =
      phase === "finished" || whyBarred || you?.entrant.presence === "removed" ? null : you?.attempt;
    const isFirst = !this.#list.childElementCount;
    this.element.hidden = !attempt || attempt.charts.length !== rounds.length;
    if (!attempt || this.element.hidden) return;
    const isRunning = isOnTheClock(attempt, this.#follower.clock.now());
    const rows = attempt.charts.map((chart) => ({ chart, round: rounds[chart.round - 1], isRunning }));
    this.#showRows(rows.map((row) => [String(row.chart.round), row]));
    const here = this.#list.children[rows.findIndex(({ chart }) => chart.room === this.#here)];
    // Not `scrollIntoView`, which would move the page too.
    if (isFirst && here)
      this.#list.scrollTop = here.getBoundingClientRect().top - this.#list.getBoundingClientRect().top;
    const counting = rows.filter(({ chart }) => chart.state !== "void" && chart.state !== "supplier");
    const solved = counting.filter(({ chart }) => chart.state === "solved");
    const points = solved.reduce((sum, { round }) => sum + round.weight, 0);
    setText(this.#score, `${solved.length} of ${counting.length} solved, for ${counted(points, "point")}`);
    this.#handIn.hidden = !isRunning;
  }

  #row() {
    const [name, about, state] = [h("bdi", { class: "name" }), h("span", { class: "muted" }), h("span")];
    const open = h("button", { type: "button" });
    const element = h("li", {}, h("div", {}, name, about), state, open);
    return {
      element,
      /** @param {Row} row */
      update: ({ chart, round, isRunning }) => {
        const isHere = chart.room === this.#here;
        const canWork = isRunning && (chart.state === "unopened" || chart.state === "open");
        setText(name, round.name);
        setText(about, `${counted(round.weight, "point")} · ${billingText(round.chart, this.#catalogue)}`);
        const time = chart.time_ms === null ? "" : ` at ${clockTime(chart.time_ms)}`;
        setText(state, canWork ? "This chart" : STATES[chart.state] + time);
        state.className = chart.state === "solved" ? "tag is-solved" : "tag";
        open.hidden = !canWork || isHere;
        state.hidden = !open.hidden;
        setText(open, chart.state === "open" ? "Continue" : "Open");
        open.ariaLabel = `${open.textContent} ${round.name}`;
        open.onclick = () =>
          enterRoom(`/tournaments/${this.#follower.status?.code}/open`, { round: round.number });
      },
    };
  }

  async #askToHandIn() {
    const warning = "Your clock stops for good, and you keep the points for what you have solved.";
    if (await confirmed("Hand in now?", warning, "Stop my clock")) await this.#follower.act("hand-in");
  }
}
