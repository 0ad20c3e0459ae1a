// The ways into a new room.

/** @import {NewRoom, NewSolo} from "wire" */
import { api } from "../net/api.js";
import { complain } from "./dialogs.js";

/**
 * @param {NewRoom} wanted
 * @param {(refusal: import("../net/api.js").Refusal) => void} [refused]
 */
export function goRacing(wanted, refused = complain) {
  return api("/rooms", wanted).then(({ code }) => location.assign(`/r/${code}#new`), refused);
}

/** @param {NewSolo["chart"]} chart */
export function goSolo(chart) {
  return api("/solo", { chart }).then(({ code }) => location.assign(`/r/${code}`), complain);
}
