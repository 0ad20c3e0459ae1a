/** @import {PlannedRound, Programme, RoundPlan} from "wire" */
import { api, Refusal } from "../../net/api.js";

/** @typedef {(RoundPlan & {key: string})[]} Plans */

/**
 * The hosts' view of a tournament, and their changes to it. A change to the rounds names them by their keys, and
 * is made again on the newer list if another host was faster, so neither host's is lost.
 */
export class SharedProgramme {
  value;
  #path;
  #changed;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} path The tournament's, in the API.
   * @param {Programme} value
   * @param {() => void} changed
   */
  constructor(path, value, changed) {
    this.#path = path;
    this.value = value;
    this.#changed = changed;
  }

  refresh() {
    return this.#inTurn(() => this.#ask("programme"));
  }

  /**
   * @param {string} action One that answers with the programme.
   * @param {object} body
   */
  post(action, body) {
    return this.#inTurn(() => this.#ask(action, body));
  }

  /** @param {string} key */
  round(key) {
    const round = this.value.rounds.find((each) => each.key === key);
    if (!round) throw new Refusal("not-found", "Another host has taken this round out.");
    return round;
  }

  /**
   * Adds a round, or one for each chart in its text, ahead of any cut or knockout that is still to come.
   * @param {string} key With the same key it is added only once, even if the first answer was lost.
   * @param {RoundPlan} plan
   * @returns {Promise<number>} How many rounds that made.
   */
  async add(key, plan) {
    await this.#changeRounds((plans, rounds) => {
      if (rounds.some((each) => each.key === key)) return;
      const isLast = plan.knockout;
      const before = rounds.findIndex((each) => !each.is_fixed && (each.knockout || (each.cut && !plan.cut)));
      plans.splice(isLast || before < 0 ? plans.length : before, 0, { ...plan, key });
    });
    return this.value.rounds.filter((each) => each.key.startsWith(key)).length;
  }

  /**
   * @param {string} key
   * @param {RoundPlan} changes
   */
  change(key, changes) {
    return this.#changeRounds((plans) => Object.assign(plans[this.round(key).number - 1], changes));
  }

  /**
   * @param {string} key
   * @param {boolean} keepCut Its cut goes to the round before it.
   */
  remove(key, keepCut) {
    return this.#changeRounds((plans, rounds) => {
      const index = plans.findIndex((each) => each.key === key);
      if (index > 0 && keepCut) plans[index - 1].cut = rounds[index].cut;
      if (index >= 0) plans.splice(index, 1);
    });
  }

  /**
   * Takes a round past its neighbour. If another host has done just that, it goes no further.
   * @param {string} key
   * @param {-1 | 1} step
   */
  move(key, step) {
    /** @type {string | undefined} */
    let neighbour;
    return this.#changeRounds((plans) => {
      const from = this.round(key).number - 1;
      neighbour ??= plans[from + step]?.key;
      const to = plans.findIndex((each) => each.key === neighbour);
      if (to >= 0 && Math.sign(to - from) === step) plans.splice(to, 0, ...plans.splice(from, 1));
    });
  }

  /** @param {(plans: Plans, rounds: PlannedRound[]) => unknown} edit Changes the plans in place. */
  #changeRounds(edit) {
    return this.#inTurn(async () => {
      for (;;) {
        const { rounds, revision } = this.value;
        const plans = rounds.map(({ id, key }) => ({ id, key }));
        edit(plans, rounds);
        try {
          return await this.#ask("programme", { rounds: plans, revision });
        } catch (error) {
          const { code, message } = /** @type {Refusal} */ (error);
          // Only one round's chart was sent, and the page does not number rounds as the server does.
          if (code !== "wrong-phase")
            throw new Refusal(
              code,
              message.replace(/^Round \d+: /, "").replace(/^Round \d+ \(c(.*?)\)/, "C$1"),
            );
          await this.#ask("programme");
          if (
            JSON.stringify(rounds) === JSON.stringify(this.value.rounds) &&
            revision === this.value.revision
          )
            throw error;
        }
      }
    });
  }

  /**
   * One request at a time, so that an older answer never follows a newer one.
   * @param {() => Promise<void>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {string} action
   * @param {object} [body]
   */
  async #ask(action, body) {
    this.value = await api(`${this.#path}/${action}`, body);
    this.#changed();
  }
}

/** `crypto.randomUUID` needs a secure context, which a home network is not. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("x").padEnd(21, "x");
}
