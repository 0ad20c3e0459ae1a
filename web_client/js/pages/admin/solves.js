// A solve, as an operator deals with it.

import { h } from "../../lib/dom.js";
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
