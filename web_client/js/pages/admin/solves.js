// A solve, as an operator deals with it.

import { h } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { actionButton } from "./section.js";

/** @typedef {{code: string, round: number, player: string}} Solve */

/** @param {Solve} solve */
export function replayLink({ code, round, player }) {
  return h(
    "a",
    { class: "button", href: `/admin/solves/${code}/${round}/${player}`, target: "_blank" },
    "Replay",
  );
}

/**
 * For a solve that counts now.
 * @param {string | null} name
 * @returns {[string, string]}
 */
export function questionBeforeRejecting(name) {
  return [
    `Reject the solve of ${isolated(name ?? "this player")}?`,
    "It leaves every table, rating and streak. You can take that back in the queue.",
  ];
}

/**
 * For a solve that was rejected.
 * @param {Solve} solve
 * @param {string | null} name
 */
export function undoButton(solve, name) {
  const question = `Accept the solve of ${isolated(name ?? "this player")} after all?`;
  return verdictButton(solve, "accepted", { ask: [question, "It enters its tables, ratings and streaks."] });
}

/**
 * @param {Solve} solve
 * @param {"accepted" | "rejected"} verdict
 * @param {{ask?: [string, string], after?: () => unknown}} [options]
 */
export function verdictButton({ code, round, player }, verdict, options = {}) {
  const [label, done] =
    verdict === "accepted"
      ? ["Accept", "Accepted. It counts now."]
      : ["Reject", "Rejected. It is in no table or rating."];
  return actionButton(label, {
    path: `/solves/${code}/${round}/${player}`,
    body: { verdict },
    done,
    ...options,
  });
}
