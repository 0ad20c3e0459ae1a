/** @import {RoomView} from "wire" */
import { api } from "../net/api.js";
import { toast } from "../ui/dialogs.js";
import { goRacing } from "../ui/going.js";
import { share } from "./invite.js";

/**
 * @param {Pick<RoomView, "code" | "round">} room
 * @param {(file: {link?: string}) => void} use
 */
function withChart({ code, round }, use) {
  api(`/rooms/${code}/${round}/chart`).then(use, ({ message }) => toast(message));
}

/** @param {Pick<RoomView, "code" | "round">} room */
export function copyChartLink(room) {
  withChart(room, (file) => share(file.link ?? JSON.stringify(file)));
}

/** @param {Pick<RoomView, "code" | "round">} room */
export function raceOnChart(room) {
  withChart(room, (file) => goRacing({ chart: JSON.stringify(file) }));
}
