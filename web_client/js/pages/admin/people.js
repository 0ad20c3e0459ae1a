// Finding players, and the sheet in which one is given a sanction.

/** @import {PlayerFile, PlayerFiles, Sanction} from "wire" */
import { dateAndTime } from "../../lib/dates.js";
import { button, h } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { nameTag } from "../../ui/person.js";
import { act, actionButton, card, drawnFrom, showInSheet, showWork, workRow } from "./section.js";

const STATES = { ban: "Banned", mute: "Muted", lock: "Name locked", disqualification: "Disqualified" };
const TERMS = { "An hour": "1", "A day": "24", "A week": "168", "30 days": "720", "For good": "" };
/** @type {[string, object, string][]} */
const MEASURES = [
  ["Mute", { kind: "mute" }, "Muted."],
  ["Ban", { kind: "ban" }, "Banned."],
  ["Lock the name", { kind: "lock" }, "The name is locked."],
  ["Lock to Anonymous", { kind: "lock", anonymous: true }, "The name is removed and locked."],
];
/** @type {[string, string]} */
export const REMOVING_A_NAME = [
  "Remove this name?",
  "It becomes Anonymous everywhere, and their chat goes too.",
];

/** @returns {import("./section.js").Section} */
export function peopleSection() {
  const [found, sanctioned] = [
    h("ul", { class: "work", id: "found" }),
    h("ul", { class: "work", id: "sanctioned" }),
  ];
  const text = h("input", { type: "search", required: true, maxlength: 200, dir: "auto" });
  const form = h(
    "form",
    { class: "row search" },
    h("label", { class: "field grow" }, "An id, or part of a name", text),
    h("button", {}, "Find"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    act(async () => {
      const rows = (await find(text.value)).map(({ player, name }) =>
        personRow({ player, name, sanctions: [] }),
      );
      showWork(found, rows, "Nobody was found.");
      return undefined;
    });
  };
  const refresh = drawnFrom(
    () => "/people",
    (/** @type {PlayerFiles} */ { people }) =>
      showWork(
        sanctioned,
        people.map(personRow),
        "Nobody is banned, muted or disqualified, and no name is locked.",
      ),
  );
  return { elements: [card("Find a player", form, found), card("Sanctions", sanctioned)], refresh };
}

/**
 * @param {string} text
 * @returns {Promise<PlayerFile[]>}
 */
async function find(text) {
  return (await api(`/admin/people?find=${encodeURIComponent(text)}`)).people;
}

/** @param {PlayerFile} file */
function personRow({ player, name, sanctions }) {
  return workRow(
    [
      h("p", {}, nameTag(name ?? "No name"), " ", h("span", { class: "muted" }, player)),
      ...sanctions.map((sanction) => h("p", {}, sanctionText(sanction))),
    ],
    [...sanctions.map((sanction) => liftButton(sanction)), playerButton(player)],
  );
}

/** @param {Sanction} sanction */
export function sanctionText({ kind, until, reason }) {
  return `${STATES[kind]} ${until ? `until ${dateAndTime(until)}` : "for good"}${reason ? `: ${reason}` : ""}`;
}

/**
 * @param {Sanction} sanction
 * @param {() => unknown} [after]
 */
function liftButton({ player, kind }, after) {
  return actionButton(`Lift the ${kind}`, {
    path: `/people/${player}/lift`,
    body: { kind },
    done: "Lifted.",
    after,
  });
}

/** @param {string} player */
export function playerButton(player) {
  return button({}, () => act(() => openPlayer(player)), "Mute, ban…");
}

/** @param {string} player */
async function openPlayer(player) {
  const [file] = await find(player);
  if (file?.player !== player) return "That player has been deleted.";
  const path = `/people/${player}`;
  const close = () => sheet.close();
  const term = h("select", {}, ...Object.entries(TERMS).map(([words, hours]) => new Option(words, hours)));
  const reason = h("input", { maxlength: 200, dir: "auto" });
  term.value = TERMS["A day"];
  const measures = MEASURES.map(([label, measure, done]) =>
    actionButton(label, {
      path: `${path}/impose`,
      body: () => ({ ...measure, hours: Number(term.value) || null, reason: reason.value }),
      ask: "anonymous" in measure ? REMOVING_A_NAME : undefined,
      done,
      after: close,
    }),
  );
  const disqualify = actionButton("Disqualify", {
    path: `${path}/impose`,
    body: { kind: "disqualification" },
    ask: [
      "Disqualify this player?",
      "They leave every table, past and future, until you lift it. Each table that this changes says so.",
    ],
    done: "Disqualified.",
    after: close,
  });
  const current = file.sanctions.map((sanction) =>
    workRow([h("p", {}, sanctionText(sanction))], [liftButton(sanction, close)]),
  );
  const sheet = showInSheet(
    file.name ?? "No name",
    h("p", { class: "muted" }, `Player ${player}`),
    ...(current.length ? [h("ul", { class: "work" }, ...current)] : []),
    h("label", { class: "field" }, "How long", term),
    h("label", { class: "field" }, "A reason to tell them, if you like", reason),
    h("div", { class: "row" }, ...measures),
    h(
      "p",
      { class: "muted" },
      "A ban hides their name, and leaves their places as they are. To take a cheat out of the tables:",
    ),
    h("div", { class: "row" }, disqualify),
  );
  return undefined;
}
