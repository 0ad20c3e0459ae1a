/** @import {Catalogue, TournamentRound, TournamentStatus} from "wire" */
/** @import {Model} from "../../net/room_model.js" */

import { byId, h, setText } from "../../lib/dom.js";
import { counted, isolated } from "../../lib/format.js";
import { addStyles } from "../../lib/styles.js";
import { api } from "../../net/api.js";
import { hasOutcome, isSolving } from "../../net/room_model.js";
import { ContestCharts } from "../../ui/contest_charts.js";
import { toast } from "../../ui/dialogs.js";
import { showRanking } from "../../ui/results.js";
import { SituationCard } from "../../ui/situation_card.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";
import { HostButtons } from "../../ui/tournament_controls.js";
import { TournamentFollower } from "../../ui/tournament_follower.js";
import { takeNewSeat } from "../../ui/tournament_seat.js";
import { isOnTheClock, situationOf, takesEntries } from "../../ui/tournament_situation.js";
import { renamePage } from "./commentary.js";

const TICK_MS = 250;

/** In a tournament's room: where the player stands in the whole, and the way to what comes next. */
export class TournamentPanel {
  /** Whether this room's chart and replay may be had. Other heats or contestants may still need them secret. */
  isRecordOpen = false;
  /** @type {string[]} */
  disqualified = [];

  #home = h("a", { dir: "auto" });
  #where = h("bdi");
  #situation = new SituationCard();
  #announcement = h("p", { class: "notice", dir: "auto", role: "status" });
  #ranking = h("ol", { class: "results", "aria-label": "Standings", hidden: true });
  #onward = h("a", { class: "button primary", hidden: true });
  #panel = h("section", { id: "tournament", class: "card stack", "aria-label": "Tournament", hidden: true });
  #code;
  #follower;
  #hostButtons;
  #charts;
  #changed;
  /** @type {Model | null} */
  #model = null;
  /** @type {TournamentRound | null} This room's, if it was the latest at some time while the page was open. */
  #round = null;
  /** @type {TournamentRound[] | null} A contest's, which are fixed once anyone has a room. */
  #contestRounds = null;

  /**
   * @param {Model["room"]} room
   * @param {Catalogue} catalogue
   * @param {() => void} changed Called when `isRecordOpen` or `disqualified` has.
   */
  constructor({ code, managed }, catalogue, changed) {
    const key = managed?.key ?? "";
    this.#code = code;
    this.#changed = changed;
    // The room's own socket tells of a lost connection.
    this.#follower = new TournamentFollower(key, { status: (status) => this.#receive(status), trouble() {} });
    this.#hostButtons = new HostButtons(this.#follower);
    this.#charts = new ContestCharts(this.#follower, catalogue, code);
    this.#home.href = `/t/${key}`;
    this.#panel.append(
      h("p", { class: "muted" }, this.#home, this.#where),
      this.#situation.element,
      this.#announcement,
      this.#onward,
      this.#hostButtons.element,
      this.#ranking,
      this.#charts.element,
    );
    for (const sheet of ["tournament-parts", "tournament-room"]) addStyles(sheet);
    byId("room").dataset.tournament = managed?.waits_for_absent ? "contest" : "rounds";
    byId("credit").before(this.#panel);
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {Model} model */
  render(model) {
    const before = this.#model;
    this.#model = model;
    this.#panel.toggleAttribute("data-busy", !hasOutcome(model));
    const justEnded = before && !hasOutcome(before) && hasOutcome(model);
    // On a phone, the panel now takes the board's place under the finger.
    if (justEnded) guardAgainstStrayTaps(this.#panel);
    if (justEnded || (before && before.room.phase !== model.room.phase)) this.#follower.refresh();
  }

  /** @param {TournamentStatus} status */
  #receive(status) {
    const { round, window } = status;
    const isLatest = Boolean(round?.rooms.includes(this.#code));
    if (isLatest) this.#round = round;
    this.#carryOn(status, isLatest);
    if (window) this.#loadContestRounds(status.code);
    const isOpen = status.phase === "finished" || (!window && (!isLatest || status.phase !== "racing"));
    this.#showHeading(status);
    this.#showAnnouncement(status);
    this.#showOnward(status, isLatest);
    this.#showStandings(status);
    this.#hostButtons.render(status);
    this.#panel.hidden = false;
    this.#tick();
    const disqualified = status.disqualified_ids ?? [];
    if (isOpen === this.isRecordOpen && String(disqualified) === String(this.disqualified)) return;
    this.disqualified = disqualified;
    this.isRecordOpen = isOpen;
    this.#changed();
  }

  /**
   * It replaces this page, so that Back leads to the tournament's and not through every round.
   * @param {TournamentStatus} status
   * @param {boolean} isLatest
   */
  #carryOn(status, isLatest) {
    const { mode } = byId("room").dataset;
    const seat = mode === "stream" ? null : takeNewSeat(status);
    const { round, you } = status;
    const watches = mode === "stream" || !you?.room;
    const heat = this.#round && !isLatest && watches && round?.state === "racing" && round.rooms[0];
    const next = seat ? seat !== this.#code && `/r/${seat}` : heat && `/r/${heat}/${mode || "watch"}`;
    if (!next) return;
    this.#round = null;
    location.replace(next);
  }

  /** @param {string} key */
  async #loadContestRounds(key) {
    // After a failure, the next status asks again.
    this.#contestRounds ??= (await api(`/tournaments/${key}`).catch(() => null))?.rounds ?? null;
  }

  /** @param {TournamentStatus} status */
  #showHeading({ title, you }) {
    const chart = you?.attempt?.charts.find(({ room }) => room === this.#code);
    const round = chart ? this.#contestRounds?.[chart.round - 1] : this.#round;
    const heats = round?.rooms ?? [];
    const heat = heats.length > 1 ? `, heat ${heats.indexOf(this.#code) + 1} of ${heats.length}` : "";
    const where = round ? isolated(round.name) + heat : "";
    setText(this.#home, title);
    setText(this.#where, where && ` · ${where}`);
    renamePage([round?.name, title, document.body.dataset.siteName].filter(Boolean).join(" · "));
  }

  /** @param {TournamentStatus} status */
  #showAnnouncement({ announcement }) {
    const text = announcement?.text ?? "";
    // On a phone, the panel is out of sight under the board.
    const isNews = text && !this.#panel.hidden && text !== this.#announcement.textContent;
    if (isNews && this.#model && isSolving(this.#model)) toast(text);
    setText(this.#announcement, text);
  }

  /**
   * @param {TournamentStatus} status
   * @param {boolean} isLatest
   */
  #showOnward(status, isLatest) {
    const { you, round, phase, window, next_round: next, now } = status;
    const seat = you?.entrant.presence === "in" && you.room;
    const couldEnter = !you && takesEntries(status, now) && (window || (next && !status.is_field_closed));
    const isDone = phase === "finished" || (you?.attempt && !isOnTheClock(you.attempt, now));
    const [label, address] =
      seat && seat !== this.#code
        ? ["Go to your race", `/r/${seat}`]
        : isDone
          ? ["See the results", this.#home.href]
          : couldEnter
            ? ["Enter the tournament", this.#home.href]
            : !isLatest && round?.state === "racing"
              ? ["Watch the round", `/r/${round.rooms[0]}/watch`]
              : ["", ""];
    this.#onward.hidden = !label;
    this.#onward.href = address;
    setText(this.#onward, label);
  }

  /** @param {TournamentStatus} status */
  #showStandings({ standings, you, phase, window, round }) {
    // After a knockout round, points do not decide the places.
    this.#ranking.hidden =
      Boolean(window || round?.knockout) || phase === "racing" || !standings.some(({ points }) => points);
    const rows = standings.map((row) => ({ ...row, score: counted(row.points, "point") }));
    showRanking(this.#ranking, rows, you?.entrant.player);
  }

  #tick() {
    const [status, now] = [this.#follower.status, this.#follower.clock.now()];
    if (!status) return;
    this.#situation.render(situationOf(status, now), now);
    if (this.#contestRounds) this.#charts.render(status, this.#contestRounds);
  }
}
