/** @import {TournamentStatus} from "wire" */
/** @import {TournamentFollower} from "./tournament_follower.js" */
import { button, h, setText } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { confirmed, toastError } from "./dialogs.js";
import { guardAgainstStrayTaps } from "./tap_guard.js";

/** A host's one next action, and the way to the others. For anyone else it is hidden. */
export class HostButtons {
  #next = button({}, () => this.#press());
  #manage = h("a", { class: "button" }, "Manage");
  element = h("div", { class: "row host-buttons", hidden: true }, this.#next, this.#manage);
  #follower;
  #mayStart;
  /** @type {TournamentStatus | null} */
  #status = null;
  #isBusy = false;

  /**
   * @param {TournamentFollower} follower
   * @param {() => Promise<boolean>} [mayStart] Has the last word before a round starts.
   */
  constructor(follower, mayStart = async () => true) {
    this.#follower = follower;
    this.#mayStart = mayStart;
  }

  /** @param {TournamentStatus} status */
  render(status) {
    const { code, phase, next_round: next } = status;
    this.#status = status;
    this.element.hidden = !status.is_host;
    this.#manage.href = `/t/${code}/manage`;
    setText(this.#manage, status.undecided ? `Review ${counted(status.undecided, "solve")}` : "Manage");
    this.#manage.hidden = this.#manage.pathname === location.pathname;
    const label = status.window
      ? ""
      : phase === "racing"
        ? "End the round"
        : next && !status.draw_waits
          ? `Start ${next.name}`
          : "";
    this.#next.hidden = !label;
    this.#next.className = phase === "racing" || !status.players ? "grow" : "grow primary";
    if (label === this.#next.textContent) return;
    setText(this.#next, label);
    guardAgainstStrayTaps(this.#next);
  }

  async #press() {
    if (this.#isBusy || !this.#status) return;
    this.#isBusy = true;
    await (this.#status.phase === "racing" ? this.#end(this.#status) : this.#start(this.#status)).catch(
      toastError,
    );
    this.#isBusy = false;
  }

  /** @param {TournamentStatus} status */
  async #start({ next_round: next, starts_at: startsAt, now }) {
    const early = "It has a start time that is still to come, and some players may not be here yet.";
    if (!next || (startsAt && startsAt > now && !(await confirmed("Start it now?", early, "Start now"))))
      return;
    if (await this.#mayStart()) await this.#follower.act("next", { round: next.number });
  }

  /** @param {TournamentStatus} status */
  async #end({ round, live }) {
    const solved = live ? `${live.finished} of ${counted(live.racers, "racer")} finished so far. ` : "";
    const warning = `${solved}Whoever is still solving gets no time.`;
    if (round && (await confirmed(`End ${round.name}?`, warning, "End it")))
      await this.#follower.act("end", { round: round.number });
  }
}
