/** @import {Catalogue, DayOfPlay, GenreStock, LiveRoom, ServerOverview, StorageHealth} from "wire" */
import { h, setRows, svg } from "../../lib/dom.js";
import { capitalised, counted } from "../../lib/format.js";
import { catalogue } from "../../ui/catalogue.js";
import { dayName } from "./day_sheets.js";
import { card, drawnFrom, workRow } from "./section.js";

const PHASES = { lobby: "in the lobby", countdown: "starting", racing: "racing", finished: "finished" };
const PLOTTED = /** @type {const} */ ([
  ["players", "Players"],
  ["races", "Races"],
  ["solo_games", "Solo games and dailies"],
]);

/** @returns {import("./section.js").Section} */
export function serverSection() {
  const [rooms, plots] = [
    h("ol", { class: "work results", id: "live-rooms", tabindex: 0 }),
    h("div", { class: "plots" }),
  ];
  const [stock, storage] = [h("ul", { class: "work" }), h("div", { class: "stack" })];
  const failing = h("div", { class: "stack" });
  const announcements = card("Announcements", failing);
  announcements.hidden = true;
  const refresh = drawnFrom(
    () => "/overview",
    async (/** @type {ServerOverview} */ overview) => {
      const offered = await catalogue();
      const lines = overview.rooms.map((room) => roomRow(room, offered));
      setRows(rooms, lines.length ? lines : [h("li", { class: "muted" }, "Nobody is in a room.")]);
      setRows(
        plots,
        PLOTTED.map(([field, title]) => dayPlot(overview.days, field, title)),
      );
      setRows(stock, stockRows(overview.stock, offered));
      setRows(storage, storageLines(overview.storage));
      setRows(
        failing,
        overview.announcement_warnings.map((text) => h("p", { class: "error" }, text)),
      );
      announcements.hidden = !overview.announcement_warnings.length;
    },
  );
  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "column" }, card("Storage", storage), card("Live rooms", rooms)),
    card("Fresh charts in stock", stock),
  );
  return { elements: [announcements, card("The last 30 days", plots), columns], refresh };
}

/**
 * @param {string} genre
 * @param {Catalogue} offered
 */
function genreName(genre, { genres }) {
  return genres.find(({ id }) => id === genre)?.name ?? genre;
}

/**
 * @param {LiveRoom} room
 * @param {Catalogue} offered
 */
function roomRow({ code, kind, phase, genre, players, spectators }, offered) {
  const people = `${counted(players, "player")}${spectators ? `, ${spectators} watching` : ""}`;
  return workRow(
    [
      h("p", {}, h("code", {}, code), ` ${people}`),
      h("p", { class: "muted" }, `${capitalised(kind)}, ${genreName(genre, offered)}, ${PHASES[phase]}`),
    ],
    [kind !== "solo" && h("a", { href: `/r/${code}/watch`, target: "_blank" }, "Watch")],
  );
}

/**
 * @param {DayOfPlay[]} days
 * @param {"players" | "races" | "solo_games"} field
 * @param {string} title
 */
function dayPlot(days, field, title) {
  const counts = days.map((day) => day[field]);
  const [most, today] = [Math.max(...counts), counts.at(-1)];
  const bars = days.map(({ date }, place) => {
    const height = Math.max(0.5, (40 * counts[place]) / (most || 1));
    const bar = { x: 4 * place, y: 40 - height, width: 3.2, height, class: !counts[place] && "none" };
    return svg("rect", bar, svg("title", {}, `${dayName(date)}: ${counts[place]}`));
  });
  const label = `${title} by day, the oldest first: ${counts.join(", ")}`;
  return h(
    "figure",
    {},
    h(
      "figcaption",
      {},
      h("strong", {}, title),
      h("p", { class: "muted" }, `Today: ${today}. Most in a day: ${most}.`),
    ),
    svg("svg", { viewBox: `0 0 ${4 * days.length} 40`, role: "img", "aria-label": label }, ...bars),
    h("p", { class: "row spread muted" }, h("span", {}, dayName(days[0].date)), h("span", {}, "Today")),
  );
}

/**
 * @param {GenreStock[]} stock
 * @param {Catalogue} offered
 */
function stockRows(stock, offered) {
  if (!stock[0].wanted)
    return [h("li", { class: "muted" }, "There is no stock: each chart is made when it is asked for.")];
  return stock.map(({ genre, ready, wanted }) => {
    const name = genreName(genre, offered);
    const meter = h("progress", { value: ready, max: wanted, "aria-label": name });
    return workRow([name], [h("span", { class: "muted time" }, `${ready} of ${wanted}`), meter]);
  });
}

/** @param {StorageHealth} health */
function storageLines({
  warnings,
  used_bytes: used,
  most_bytes: most,
  primaries,
  replicas,
  processes,
  has_archive: hasArchive,
}) {
  const mebibytes = (/** @type {number} */ bytes) => `${Math.ceil(bytes / 2 ** 20).toLocaleString()} MiB`;
  const facts = [
    `Redis uses ${mebibytes(used)}${most ? ` of ${mebibytes(most)}` : ""} of memory.`,
    `Primaries: ${primaries}. Replicas: ${replicas}. Server processes: ${processes}.`,
    hasArchive ? "Finished rounds move out of Redis." : "Finished rounds stay in Redis.",
  ];
  return [
    ...(warnings.length
      ? warnings.map((text) => h("p", { class: "error" }, text))
      : [h("p", { class: "well" }, "All is well.")]),
    ...facts.map((text) => h("p", { class: "muted" }, text)),
  ];
}
