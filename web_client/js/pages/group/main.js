/** @import {GroupTable} from "wire" */

import { byId, h, setText } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { confirmed, toastError } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { NameField } from "../../ui/name_field.js";
import { goOnce } from "../../ui/navigate.js";
import { keepRefreshed } from "../../ui/polling.js";
import { showRanking } from "../../ui/results.js";
import { share } from "../../ui/share.js";
import { showTimes } from "../../ui/times.js";

const REFRESH_MS = 10_000;
const TRACKS = ["daily", "variety"];
const path = location.pathname;
const nameField = new NameField(byId("name", HTMLInputElement));

let refreshes = 0;

async function refresh() {
  const number = ++refreshes;
  /** @type {GroupTable[]} */
  const tables = await Promise.all(TRACKS.map((track) => api(`${path}?track=${track}`)));
  // An answer from before joining must not bring the invitation back.
  if (number !== refreshes) return;
  const [{ title, url, you }] = tables;
  setText(byId("title"), title);
  byId("join").hidden = you !== null;
  byId("tables").hidden = you === null;
  byId("invite").onclick = () => share(url);
  for (const [index, track] of TRACKS.entries()) showTrack(track, tables[index]);
}

/**
 * @param {string} track
 * @param {GroupTable} table
 */
function showTrack(track, { you, day, week }) {
  byId(`${track}-nobody`).hidden = day.length > 0;
  showTimes(
    byId(`${track}-day`),
    day,
    you,
    day.some((row) => row.player === you),
  );
  const ranking = week.map(({ player, name, points, solved }) => ({
    place: points ? 1 + week.findIndex((row) => row.points === points) : null,
    player,
    name,
    score: counted(points, "point"),
    extra: h("span", { class: "muted time" }, counted(solved, "day")),
  }));
  showRanking(byId(`${track}-week`), ranking, you);
}

async function leave() {
  /** @type {GroupTable} */
  const { week: members } = await api(path);
  const outlook =
    members.length === 1
      ? "You are its last member, so the group ends and its link stops working."
      : "You can come back with its link, for as long as the group has a member.";
  if (!(await confirmed("Leave the group?", outlook, "Leave"))) return false;
  await api(`${path}/leave`, {});
  return "/daily";
}

setUpLayout();
nameField.refresh();
byId("join").onsubmit = async (event) => {
  event.preventDefault();
  const name = await nameField.read();
  if (name) api(`${path}/join`, { name }).then(refresh).catch(toastError);
};
byId("leave").onclick = () => goOnce(leave);
keepRefreshed(refresh, REFRESH_MS, showErrorPage);
