/** @import {Standing, TournamentPage, TournamentStatus} from "wire" */

import { byId, h, setRows, setText } from "../../lib/dom.js";
import { counted, folded } from "../../lib/format.js";
import { showBracket } from "../../ui/bracket.js";
import { nameTag, tinted } from "../../ui/person.js";
import { podiumOf, showPodium } from "../../ui/podium.js";
import {
  disqualifiedText,
  roundsInTable,
  showStandings,
  showTeamStandings,
} from "../../ui/tournament_table.js";

const ROWS_AT_FIRST = 40;
const NEIGHBOURS = 2;

/** Who is in, and how they stand: the podium, the bracket and the tables. */
export class Standings {
  #find = byId("find", HTMLInputElement);
  #showsAll = false;
  #renderAgain = () => {};

  constructor() {
    this.#find.oninput = () => this.#renderAgain();
    byId("show-all").onclick = () => {
      this.#showsAll = true;
      this.#renderAgain();
      byId("standings-table").focus({ preventScroll: true });
    };
  }

  /**
   * @param {TournamentPage} page
   * @param {TournamentStatus} status
   */
  render(page, status) {
    this.#renderAgain = () => this.#showTable(page, status);
    const own = status.you?.entrant;
    const podium = page.phase === "finished" ? podiumOf(page) : [];
    byId("podium").hidden = !podium.length;
    showPodium(byId("podium"), podium);
    const hostless = page.is_abandoned && "Its last host has deleted their profile.";
    const rulings = [disqualifiedText(page), hostless].filter(Boolean).join(" ");
    setText(byId("rulings"), rulings);
    byId("rulings").hidden = !rulings;
    byId("knockout").hidden = !page.bracket.length;
    showBracket(byId("bracket"), page, { you: own?.player });
    const hasTable = page.window ? page.standings.length > 0 : roundsInTable(page).length > 0;
    byId("standings").hidden = !hasTable;
    byId("teams").hidden = !hasTable || !page.teams.length;
    showTeamStandings(byId("team-table"), page, own?.team);
    byId("team-rounding").hidden = !page.team_standings.some((team) => team.exact_points);
    if (hasTable) this.#showTable(page, status);
    showField(page, hasTable ? page.standings : []);
  }

  /**
   * @param {TournamentPage} page
   * @param {TournamentStatus} status
   */
  #showTable(page, { you }) {
    const { standings, phase, window } = page;
    const player = you?.entrant.player;
    this.#find.hidden = standings.length <= ROWS_AT_FIRST;
    const wanted = this.#find.hidden ? "" : folded(this.#find.value.trim());
    const found = standings.filter(({ name }) => folded(name).includes(wanted));
    const own = found.findIndex((row) => row.player === player);
    const rows = found.filter(
      (_, at) => this.#showsAll || at < ROWS_AT_FIRST || (own >= 0 && Math.abs(at - own) <= NEIGHBOURS),
    );
    const withReplays = !window || phase === "finished";
    showStandings(byId("standings-table"), page, rows, { you: player, withReplays });
    if (!rows.length) byId("standings-table").append(h("p", { class: "muted" }, "Nobody has such a name."));
    byId("show-all").hidden = rows.length === found.length;
    setText(byId("show-all"), `Show all ${found.length}`);
    setText(
      byId("standings-title"),
      phase === "finished" && !page.undecided ? "Final standings" : "Standings so far",
    );
    const replays = withReplays
      ? "A time leads to its replay."
      : "The replays open when the contest is over.";
    setText(byId("tie-breaks"), [...reviewNotes(page), orderText(page), replays].join(" "));
    byId("scoring").hidden = Boolean(window);
    setText(byId("scoring-text"), scoringText(page));
  }
}

/** @param {TournamentPage} page */
function reviewNotes({ undecided, standings }) {
  return [
    undecided > 0 && "A solve that is held, or being checked, scores nothing until it is accepted.",
    standings.some(({ cells }) => cells.some((cell) => cell?.self_accepted)) &&
      "A self-accepted solve was held, and its player accepted it as the only host.",
  ].filter(Boolean);
}

/** @param {TournamentPage} page */
function orderText({ window, rounds }) {
  if (window) return "Between equal points, the earlier last solve on the player's own clock wins.";
  return played(rounds).some(({ cut, knockout }) => cut || knockout)
    ? "Whoever got further ranks higher. Then points count, then time."
    : "More points rank higher. Between equal points, less time wins.";
}

/** @param {TournamentPage} page */
function scoringText({ rounds }) {
  const scored = played(rounds).filter(({ knockout }) => !knockout);
  return [
    scored.some(({ weight }) => weight) &&
      "A solve earns a point, and one more for each racer it beat. An unsolved or missed round adds its time limit to the time.",
    scored.some(({ weight }) => weight > 1) && "A round's points are multiplied by its weight.",
    scored.some(({ weight }) => !weight) && "A round with a weight of 0 adds no points or time.",
    played(rounds).some(({ knockout }) => knockout) &&
      "A knockout match adds no points or time. A missed match does not count as getting further.",
    "Whoever never raced comes last.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {TournamentPage["rounds"]} rounds */
function played(rounds) {
  return rounds.filter(({ state }) => state === "ended" || state === "racing");
}

/**
 * Those who have entered and are not in the table.
 * @param {TournamentPage} page
 * @param {Standing[]} listed
 */
function showField({ entrants, teams, phase }, listed) {
  const inTable = new Set(listed.map(({ player }) => player));
  const others = entrants.filter(({ player, presence }) => presence === "in" && !inTable.has(player));
  byId("field").hidden = !others.length;
  const rest = phase === "finished" ? "Did not start" : "Not started yet";
  setText(byId("field-title"), listed.length ? rest : counted(others.length, "player"));
  const chips = others.map(({ player, name, team }) =>
    h(
      "li",
      {},
      tinted(h("span", { class: "pebble" }), player),
      nameTag(name),
      team ? h("bdi", { class: "muted" }, teams[team - 1]) : null,
    ),
  );
  setRows(byId("players"), chips);
}
