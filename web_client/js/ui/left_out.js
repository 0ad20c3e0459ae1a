/** @import {LeftOut} from "wire" */
import { counted } from "../lib/format.js";

/**
 * What a table says when an operator has changed it. Empty if none has.
 * @param {LeftOut} leftOut
 */
export function leftOutText({ disqualified, removed, you }) {
  const changes = [
    disqualified && `disqualifying ${counted(disqualified, "player")}`,
    removed && `taking out ${removed === 1 ? "one player's time" : `times of ${removed} players`}`,
  ].filter(Boolean);
  if (!changes.length) return "";
  return `An operator changed this table by ${changes.join(" and ")}.${you ? " You are disqualified." : ""}`;
}
