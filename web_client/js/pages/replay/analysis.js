/** @import {Analysis, OtherRun} from "wire" */
/** @import {Finding} from "./findings.js" */
import { button, byId, h, setText } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { nameTag, standingText, tinted } from "../../ui/person.js";
import { findingsOf, summaryOf } from "./findings.js";

/** @typedef {(player: string, finding: Finding) => void} Open */
/** @typedef {Analysis & {run: Omit<OtherRun, "player">}} Lane */

/** Where one racer's time went, beside the winner's. */
export class AnalysisCard {
  #here;
  #finished;
  #open;
  #asked = 0;

  /**
   * @param {{code: string, round: number}} here
   * @param {ReturnType<typeof import("./sides.js").sidesOf>} finished
   * @param {Open} open Shows a finding in this page's replay.
   */
  constructor(here, finished, open) {
    this.#here = here;
    this.#finished = finished;
    this.#open = open;
  }

  /** A link may name a racer, and one of their findings. */
  async start() {
    const { results, you } = this.#finished;
    const racers = results.filter((result) => result.reason !== "absent" && !result.bot);
    if (!racers.length) return;
    const link = new URLSearchParams(location.search);
    const ids = racers.map((racer) => racer.player);
    const choice = byId("analysed", HTMLSelectElement);
    choice.append(...racers.map(({ player, name }) => h("option", { value: player }, name)));
    choice.value =
      [this.#finished.sideOf(link.get("racer")), you].find((id) => ids.includes(id ?? "")) ?? ids[0];
    choice.hidden = racers.length < 3;
    choice.onchange = () => this.#load(choice.value);
    byId("analysis").hidden = false;
    await this.#load(choice.value, link.get("show"));
  }

  /**
   * @param {string} player
   * @param {string | null} [wanted] The id of a finding to open.
   */
  async #load(player, wanted) {
    const [turn, note] = [++this.#asked, byId("analysis-note")];
    const { results } = this.#finished;
    const won = results.some((r) => r.player === player && r.place === 1 && r.time_ms !== null);
    setText(note, "Working it out…");
    this.#show([]);
    try {
      const own = await this.#lane({ ...this.#here, player, best: won && results.length > 1 });
      if (turn !== this.#asked) return;
      this.#show([own]);
      const finding = findingsOf(own.review).find(({ id }) => id === wanted);
      // The other run goes above the board, so the board is opened only once that has its place.
      try {
        const lanes = own.beside ? [own, await this.#lane(own.beside)] : [own];
        if (turn !== this.#asked) return;
        this.#show(lanes);
        const any = lanes.some(({ review }) => findingsOf(review).length);
        setText(note, any ? "Choose a moment to see it on the board." : "");
      } finally {
        if (finding && turn === this.#asked) this.#open(player, finding);
      }
    } catch (refusal) {
      if (turn !== this.#asked) return;
      const again = button({ class: "link" }, () => this.#load(player, wanted), "Try again");
      note.replaceChildren(`${/** @type {Error} */ (refusal).message} `, again);
    }
  }

  /**
   * A run of this round is that of a board, and is named as in the replay.
   * @param {OtherRun} run
   */
  async #lane(run) {
    if (run.code !== this.#here.code) return fetchLane(run);
    const player = this.#finished.sideOf(run.player) ?? run.player;
    const lane = await fetchLane({ ...run, player });
    return { ...lane, result: this.#finished.results.find((r) => r.player === player) ?? lane.result };
  }

  /** @param {Lane[]} lanes */
  #show(lanes) {
    const length = Math.max(1, ...lanes.map(({ review }) => review.end_ms));
    byId("lanes").replaceChildren(...lanes.map((lane) => this.#timeline(lane, length)));
    const eventful = lanes.filter(({ review }) => findingsOf(review).length);
    byId("findings").replaceChildren(...eventful.map((lane) => this.#list(lane, lanes.length > 1)));
  }

  /**
   * @param {Lane} lane
   * @param {number} length Of the longer run, so that both have one scale.
   */
  #timeline({ result, review, run }, length) {
    /** @type {(kind: string, from: number, to: number) => HTMLElement} */
    const stretch = (kind, from, to) => {
      const element = h("span", { class: kind });
      element.style.left = `${(100 * from) / length}%`;
      element.style.width = `${(100 * (to - from)) / length}%`;
      return element;
    };
    const time = clockTime(review.end_ms);
    return h(
      "div",
      { class: "lane" },
      h(
        "div",
        { class: "who" },
        tinted(h("span", { class: "pebble" }), result.player),
        nameTag(result.name),
        result.player === this.#finished.you && h("span", { class: "tag" }, "you"),
        run.best &&
          h(
            "span",
            { class: "tag" },
            run.code === this.#here.code && this.#finished.teams !== "scored" ? "winner" : "fastest",
          ),
        h("span", { class: "time" }, result.time_ms === null ? `${standingText(result)} at ${time}` : time),
      ),
      h(
        "div",
        { class: "timeline", "aria-hidden": "true" },
        stretch("run", review.start_ms ?? 0, review.end_ms),
        ...findingsOf(review).map(({ kind, from, to }) => stretch(kind, from, to)),
      ),
      h("p", { class: "muted" }, summaryOf(review)),
    );
  }

  /**
   * @param {Lane} lane
   * @param {boolean} named
   */
  #list({ result: { player, name }, review, run }, named) {
    const rows = findingsOf(review).map((finding) => {
      const href = `/r/${run.code}/${run.round}?${new URLSearchParams({ racer: player, show: finding.id })}`;
      const link = h(
        "a",
        { class: `finding ${finding.kind}`, href },
        h("span", { class: "time" }, clockTime(finding.from)),
        h("span", {}, h("strong", {}, finding.title), " ", h("span", { class: "muted" }, finding.detail)),
      );
      link.onclick = (event) => {
        if (run.code !== this.#here.code || event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.#open(player, finding);
      };
      return h("li", {}, link);
    });
    return h("div", {}, named && h("h3", {}, nameTag(name)), h("ol", { "aria-label": name }, ...rows));
  }
}

/**
 * @param {OtherRun} run
 * @returns {Promise<Lane>}
 */
async function fetchLane(run) {
  return { ...(await api(`/rooms/${run.code}/${run.round}/analysis?player=${run.player}`)), run };
}
