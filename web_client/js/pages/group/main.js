/** @import {GroupTable} from "wire" */

import { daysAfter, dayText, mondayOf } from "../../lib/dates.js";
import { byId, h, setRows, setText } from "../../lib/dom.js";
import { counted, exactTime } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { confirmed, toastError } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { leftOutText } from "../../ui/left_out.js";
import { NameField } from "../../ui/name_field.js";
import { goOnce } from "../../ui/navigate.js";
import { keepRefreshed } from "../../ui/polling.js";
import { showRanking } from "../../ui/results.js";
import { share } from "../../ui/share.js";
import { showTimes } from "../../ui/times.js";
import { showLastWinners, weekName, wonRow } from "../../ui/weeks.js";

const REFRESH_MS = 10_000;
const TRACKS = ["daily", "variety"];
const path = location.pathname;
const asked = encodeURIComponent(new URLSearchParams(location.search).get("date") ?? "");
const nameField = new NameField(byId("name", HTMLInputElement));

let refreshes = 0;

async function refresh() {
  const number = ++refreshes;
  /** @type {GroupTable[]} */
  const tables = await Promise.all(TRACKS.map((track) => api(`${path}?track=${track}&date=${asked}`)));
  // An answer from before joining must not bring the invitation back.
  if (number !== refreshes) return;
  const [{ title, url, you, date, today }] = tables;
  setText(byId("title"), title);
  byId("join").hidden = you !== null;
  byId("tables").hidden = you === null;
  byId("invite").onclick = () => share(url);
  byId("present").hidden = date === today;
  byId("present").setAttribute("href", path);
  for (const [index, track] of TRACKS.entries()) {
    showTrack(track, tables[index]);
    showWinners(track, tables[index]);
  }
}

/**
 * @param {string} track
 * @param {GroupTable} table
 */
function showTrack(
  track,
  { you, day, week, date, today, day_left_out: dayLeftOut, week_left_out: weekLeftOut },
) {
  const isToday = date === today;
  const weekday = dayText(date, { weekday: "long" });
  const isWhole = isToday || date === daysAfter(mondayOf(date), 6);
  setText(
    byId(`${track}-day-title`),
    isToday ? "Today" : dayText(date, { weekday: "long", day: "numeric", month: "long" }),
  );
  setText(byId(`${track}-week-title`), weekName(date, today) + (isWhole ? "" : `, up to ${weekday}`));
  setText(
    byId(`${track}-nobody`),
    isToday ? "No member has a timed solve of today's chart yet." : "No member had a timed solve.",
  );
  byId(`${track}-nobody`).hidden = day.length > 0 || Boolean(leftOutText(dayLeftOut));
  setText(byId(`${track}-day-left-out`), leftOutText(dayLeftOut));
  setText(byId(`${track}-week-left-out`), leftOutText(weekLeftOut));
  showTimes(
    byId(`${track}-day`),
    day,
    you,
    day.some((row) => row.player === you),
  );
  const ranking = week.map(({ player, name, points, solved, rank }) => ({
    place: points ? rank : null,
    player,
    name,
    score: counted(points, "point"),
    extra: h("span", { class: "muted time" }, counted(solved, "day")),
  }));
  showRanking(byId(`${track}-week`), ranking, you);
}

/**
 * @param {string} track
 * @param {GroupTable} table
 */
function showWinners(track, { days, earlier, today }) {
  const lists = {
    days: days.map(({ date, winners, time_ms: time, left_out: leftOut }) =>
      wonRow(dayText(date, { weekday: "long" }), `${path}?date=${date}`, winners, exactTime(time), leftOut),
    ),
    earlier: earlier.map(({ monday, winners, points, left_out: leftOut }) =>
      wonRow(
        weekName(monday, today),
        `${path}?date=${daysAfter(monday, 6)}`,
        winners,
        counted(points, "point"),
        leftOut,
      ),
    ),
  };
  for (const [name, rows] of Object.entries(lists)) {
    setRows(byId(`${track}-${name}`), rows);
    byId(`${track}-${name}-card`).hidden = !rows.length;
  }
  showLastWinners(byId(`${track}-last`), earlier[0], today);
}

async function leave() {
  /** @type {GroupTable} */
  const { members } = await api(path);
  const outlook =
    members === 1
      ? "You are its last member, so the group ends and its link stops working."
      : "You stay in the tables of its finished weeks. You can come back with its link, for as long as the group has a member.";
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
