// The solves that the server held, for a host to watch, accept or reject.

/** @import {ReviewedSolve} from "wire" */
/** @import {TournamentFollower} from "../../ui/tournament_follower.js" */
/** @import {SharedProgramme} from "./programme.js" */
import { button, byId, h } from "../../lib/dom.js";
import { exactTime, isolated } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { confirmed, toastError } from "../../ui/dialogs.js";
import { nameTag } from "../../ui/person.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";

const STATES = { pending: "Being checked", held: "Held", accepted: "Accepted", rejected: "Rejected" };
const VERBS = { accepted: "Accept", rejected: "Reject" };
const REPLAY_NOTES = {
  open: "",
  "after-preview": "",
  "after-round": "The replay opens when every heat has ended.",
  "after-own-go": "The replay opens when you are done with this chart.",
};

/**
 * Gives the function that shows them as they stand.
 * @param {string} code
 * @param {SharedProgramme} programme
 * @param {TournamentFollower} follower
 */
export function reviewList(code, programme, follower) {
  let shown = "";

  /**
   * @param {ReviewedSolve} solve
   * @param {keyof typeof VERBS} verdict
   */
  async function judge({ room, player, name, state }, verdict) {
    const isChange = state === "accepted" || state === "rejected";
    const effect = "The points change. A cut or a match that has already been drawn stays as it is.";
    const question = `${VERBS[verdict]} the solve of ${isolated(name)} after all?`;
    if (isChange && !(await confirmed(question, effect, VERBS[verdict]))) return;
    await programme.post("verdict", { room, player, verdict });
    await follower.refresh();
  }

  /** @param {ReviewedSolve} solve */
  async function giveUpChart(solve) {
    const cost =
      "The replay shows the answer to a chart that you could still race, so you will not score on it.";
    if (!(await confirmed("Watch the replay?", cost, "Watch it"))) return;
    await api(`/tournaments/${code}/preview`, { round: solve.round });
    location.assign(replayPath(solve));
  }

  /** @param {ReviewedSolve} solve */
  const replayPath = ({ room, player }) => `/t/${code}/solves/${room}/${player}?racer=${player}`;

  /** @param {ReviewedSolve} solve */
  function row(solve) {
    const { name, round, time_ms: time, state, reason, verdicts, why_not: whyNot, replay } = solve;
    const buttons = verdicts.map((verdict) =>
      button({}, () => judge(solve, verdict).catch(toastError), VERBS[verdict]),
    );
    // The next row slides under the pointer.
    for (const each of buttons) guardAgainstStrayTaps(each);
    const notes = [whyNot, REPLAY_NOTES[replay]].filter(Boolean).join(" ");
    const where = ` · ${isolated(programme.value.rounds[round - 1].name)} · ${exactTime(time)} `;
    return h(
      "li",
      { class: "stack" },
      h("p", {}, nameTag(name), where, h("span", { class: "tag" }, STATES[state])),
      h("p", { class: "muted" }, `${reason} ${notes}`),
      h(
        "div",
        { class: "row" },
        replay === "open" && h("a", { class: "button", href: replayPath(solve), target: "_blank" }, "Replay"),
        replay === "after-preview" && button({}, () => giveUpChart(solve).catch(toastError), "Replay…"),
        ...buttons,
      ),
    );
  }

  return () => {
    const { reviews, revision } = programme.value;
    const latest = JSON.stringify([reviews, revision]);
    if (latest === shown) return;
    shown = latest;
    byId("reviewing").hidden = !reviews.length;
    byId("reviews").replaceChildren(...reviews.map(row));
  };
}
