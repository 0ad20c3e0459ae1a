import { signal } from "@preact/signals";
import type { PlannedRound, Programme, RoundPlan } from "wire";
import { t } from "../../lib/messages";
import { Refusal } from "../../net/api";

/** Makes one of a tournament's requests that answer with the programme. */
type Send = (action: string, body?: object) => Promise<Programme>;

interface RefusedChart {
  chart: number;
  charts: number;
  reason: string;
}

/**
 * The hosts' view of a tournament, and their changes to it. A change to the rounds names them by their keys, and
 * is made again on the newer list if another host was faster, so neither host's is lost.
 */
export class SharedProgramme {
  readonly #latest;
  readonly #send: Send;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(first: Programme, send: Send) {
    this.#latest = signal(first);
    this.#send = send;
  }

  get value() {
    return this.#latest.value;
  }

  refresh() {
    return this.#inTurn(() => this.#ask("programme"));
  }

  post(action: string, body: object) {
    return this.#inTurn(() => this.#ask(action, body));
  }

  round(key: string) {
    const round = this.value.rounds.find((each) => each.key === key);
    if (!round) throw new Refusal("not-found", t("Another host has taken this round out."));
    return round;
  }

  /**
   * Adds a round, or one for each chart in its text, ahead of any cut or knockout that is still to come. Gives
   * how many that made.
   * @param key With the same key it is added only once, even if the first answer was lost.
   */
  async add(key: string, plan: RoundPlan) {
    await this.#changeRounds((plans, rounds) => {
      if (rounds.some((each) => each.key === key)) return;
      const before = rounds.findIndex((each) => !each.is_fixed && (each.knockout || (each.cut && !plan.cut)));
      plans.splice(plan.knockout || before < 0 ? plans.length : before, 0, { ...plan, key });
    });
    return this.value.rounds.filter((each) => each.key.startsWith(key)).length;
  }

  change(key: string, changes: RoundPlan) {
    return this.#changeRounds((plans) => Object.assign(plans[this.round(key).number - 1], changes));
  }

  /** @param keepCut Its cut goes to the round before it. */
  remove(key: string, keepCut: boolean) {
    return this.#changeRounds((plans, rounds) => {
      const index = plans.findIndex((each) => each.key === key);
      if (index > 0 && keepCut) plans[index - 1].cut = rounds[index].cut;
      if (index >= 0) plans.splice(index, 1);
    });
  }

  /** Takes a round past its neighbour. If another host has done just that, it goes no further. */
  move(key: string, step: -1 | 1) {
    let neighbour: RoundPlan["key"];
    return this.#changeRounds((plans) => {
      const from = this.round(key).number - 1;
      neighbour ??= plans[from + step]?.key;
      const to = plans.findIndex((each) => each.key === neighbour);
      if (to >= 0 && Math.sign(to - from) === step) plans.splice(to, 0, ...plans.splice(from, 1));
    });
  }

  /** @param edit Changes the plans in place. */
  #changeRounds(edit: (plans: RoundPlan[], rounds: PlannedRound[]) => unknown) {
    return this.#inTurn(async () => {
      for (;;) {
        const { rounds, revision } = this.value;
        const plans = rounds.map(({ id, key }) => ({ id, key }));
        edit(plans, rounds);
        try {
          return await this.#ask("programme", { rounds: plans, revision });
        } catch (refusal) {
          const { code, about } = refusal as Refusal;
          if (about) throw new Refusal(code, withoutRoundNumber(about as RefusedChart));
          if (code !== "wrong-phase") throw refusal;
          await this.#ask("programme");
          const isSame = JSON.stringify(rounds) === JSON.stringify(this.value.rounds);
          if (isSame && revision === this.value.revision) throw refusal;
        }
      }
    });
  }

  /** One request at a time, so that an older answer never follows a newer one. */
  #inTurn(work: () => Promise<void>) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #ask(action: string, body?: object) {
    this.#latest.value = await this.#send(action, body);
  }
}

/** Only one round's chart was sent, and the page does not number rounds as the server does. */
function withoutRoundNumber({ chart, charts, reason }: RefusedChart) {
  return charts > 1 ? t("Chart {chart} of the {charts} given: {reason}", { chart, charts, reason }) : reason;
}

/** `crypto.randomUUID` needs a secure context, which a home network is not. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("x").padEnd(21, "x");
}
