/** @import {TournamentEntrant, TournamentHost, TournamentPage} from "wire" */
/** @import {TournamentFollower} from "../../ui/tournament_follower.js" */
/** @import {SharedProgramme} from "./programme.js" */

import { momentText } from "../../lib/dates.js";
import { button, byId, h, keyedList, setRows, setText } from "../../lib/dom.js";
import { folded, isolated } from "../../lib/format.js";
import { showFacts } from "../../ui/billing.js";
import { confirmed, toast, toastError } from "../../ui/dialogs.js";
import { nameTag } from "../../ui/person.js";
import { share } from "../../ui/share.js";
import { onSubmit, showError } from "./draft.js";

const SEARCH_FROM = 10;
const NAMES_EVERY_MS = 5000;
const PRESENCES = { in: "", withdrawn: "Withdrawn", removed: "Removed" };
const ACTS = {
  removed: "removed",
  disqualified: "disqualified",
  readmitted: "readmitted",
  moved: "moved the entry of",
  "changed-team": "changed the team of",
};
const REMOVALS = {
  remove: {
    verb: "Remove",
    effect: "They take no further part, and what they have raced stands. You can readmit them later.",
  },
  disqualify: {
    verb: "Disqualify",
    effect:
      "They take no further part, and the results are worked out without them, which the page then says. " +
      "Cuts and matches stand if a later round has been drawn. Readmitting them undoes it.",
  },
};

/** @typedef {Pick<TournamentPage, "entrants" | "teams" | "team_ids" | "rounds" | "standings" | "window">} People */

/** The players, for a host who removes, disqualifies, readmits or moves one. */
export class Entrants {
  #find = byId("find", HTMLInputElement);
  #show = keyedList(byId("entrants"), () => this.#row());
  #follower;
  /** @type {People} */
  #page = { entrants: [], teams: [], team_ids: [], rounds: [], standings: [], window: null };

  /** @param {TournamentFollower} follower */
  constructor(follower) {
    this.#follower = follower;
    this.#find.oninput = () => this.render(this.#page);
  }

  /** @param {People} page */
  render(page) {
    this.#page = page;
    const { entrants } = page;
    const wanted = folded(this.#find.value.trim());
    const found = entrants.filter(({ name }) => folded(name).includes(wanted));
    byId("find-field").hidden = entrants.length < SEARCH_FROM && !wanted;
    setText(byId("nobody"), found.length ? "" : wanted ? "No name matches." : "Nobody has entered yet.");
    this.#show(found.map((entrant) => [entrant.player, entrant]));
  }

  #row() {
    const [name, tags] = [nameTag(), h("span", { class: "billing" })];
    const actions = h("span", { class: "entrant-actions" });
    return {
      element: h("li", {}, h("span", { class: "entrant" }, name, tags), actions),
      /** @param {TournamentEntrant} entrant */
      update: (entrant) => {
        const { presence, team, is_out: isOut, is_deleted: isDeleted } = entrant;
        const state = entrant.is_disqualified ? "Disqualified" : PRESENCES[presence] || (isOut && "Out");
        const states = isDeleted ? [presence === "removed" && state, "Profile deleted"] : [state];
        setText(name, entrant.name);
        showFacts(tags, [this.#page.teams[(team ?? 0) - 1], ...states]);
        const offered = this.#actionsFor(entrant);
        // Drawing them again would take the focus away.
        const shown = JSON.stringify([entrant.name, team, offered]);
        if (actions.dataset.shown === shown) return;
        actions.dataset.shown = shown;
        actions.replaceChildren(
          ...offered.map(([label, act]) =>
            button({ class: "link", "aria-label": `${label} ${entrant.name}` }, act, label),
          ),
        );
      },
    };
  }

  /** @param {TournamentEntrant} entrant */
  #actionsFor(entrant) {
    const { teams, rounds, standings, window } = this.#page;
    const isRemoved = entrant.presence === "removed";
    const hasBegun = window ? standings.length : rounds.some(({ rooms }) => rooms.length);
    const readmit = () => this.#follower.act("readmit", { player: entrant.player }).catch(toastError);
    /** @type {[unknown, string, () => unknown][]} */
    const all = [
      [!isRemoved && teams.length, "Team", () => this.#changeTeam(entrant)],
      [
        isMovable(entrant) && this.#page.entrants.some((each) => each !== entrant && isMovable(each)),
        "Move",
        () => this.#move(entrant),
      ],
      [!isRemoved && !entrant.is_deleted, "Remove", () => this.#remove(entrant, "remove")],
      [entrant.is_deleted ? entrant.is_disqualified : isRemoved, "Readmit", readmit],
      [hasBegun && !entrant.is_disqualified, "Disqualify", () => this.#remove(entrant, "disqualify")],
    ];
    return all.filter(([applies]) => applies).map(([, ...action]) => action);
  }

  /**
   * @param {TournamentEntrant} entrant
   * @param {keyof typeof REMOVALS} action
   */
  #remove({ player, name }, action) {
    const [{ verb, effect }, hiding] = [REMOVALS[action], byId("hide-name", HTMLInputElement)];
    setText(byId("removal-heading"), `${verb} ${isolated(name)}?`);
    setText(byId("removal-text"), effect);
    setText(byId("removal-yes"), verb);
    hiding.checked = false;
    ask("removal", () => this.#follower.act(action, { player, hide_name: hiding.checked }));
  }

  /** @param {TournamentEntrant} entrant */
  #changeTeam({ player, name, team }) {
    const [{ teams, team_ids: ids }, choice] = [this.#page, byId("new-team", HTMLSelectElement)];
    setText(byId("team-heading"), `The team of ${isolated(name)}`);
    choice.replaceChildren(
      ...teams.map((each, at) => new Option(each, String(ids[at]), false, at + 1 === team)),
    );
    ask("team-change", () => this.#follower.act("team", { player, team_id: Number(choice.value) }));
  }

  /** @param {TournamentEntrant} entrant */
  #move({ player, name }) {
    const target = byId("move-to", HTMLSelectElement);
    const newestFirst = this.#page.entrants
      .filter((each) => each.player !== player && isMovable(each))
      .reverse();
    target.replaceChildren(
      new Option("Choose…", ""),
      ...newestFirst.map((each) => new Option(each.name, each.player)),
    );
    setText(
      byId("move-text"),
      `If ${isolated(name)} has changed device, have them enter again there under any name. ` +
        "The two entries then become one, with this name, its points and any open charts. That cannot be undone.",
    );
    ask("move", async () => {
      await this.#follower.act("move", { player, to: target.value });
      toast(`${isolated(name)} now plays on the new device.`);
    });
  }
}

/** @param {TournamentEntrant} entrant */
function isMovable({ presence, is_deleted: isDeleted }) {
  return presence !== "removed" && !isDeleted;
}

/**
 * Opens a form's dialog, and closes it once the form has been sent.
 * @param {string} id
 * @param {() => Promise<unknown>} send
 */
function ask(id, send) {
  const form = byId(id, HTMLFormElement);
  const dialog = form.closest("dialog");
  showError(form, "");
  onSubmit(form, async () => {
    await send();
    dialog?.close();
  });
  dialog?.showModal();
}

/** @param {SharedProgramme} programme */
export function showLog({ value: { log } }) {
  byId("log-fold").hidden = !log.length;
  const lines = log.map(({ at, host, act, name }) =>
    h(
      "li",
      {},
      `${isolated(host.name)} ${ACTS[act]} ${isolated(name)} `,
      h("span", { class: "muted" }, momentText(at, Date.now())),
    ),
  );
  setRows(byId("log"), lines);
}

/**
 * Gives the function that shows the hosts as they stand.
 * @param {SharedProgramme} programme
 */
export function hostList(programme) {
  byId("copy-host-link").onclick = () => share(programme.value.host_url, "Copied. Send it only to co-hosts.");
  // A host's name is in their profile, so the tournament's version tells nothing of a new one.
  const fold = byId("hosts-fold", HTMLDetailsElement);
  fold.ontoggle = () => fold.open && programme.refresh().catch(console.error);
  setInterval(() => document.hidden || fold.dispatchEvent(new Event("toggle")), NAMES_EVERY_MS);
  const show = keyedList(byId("hosts"), (player) => {
    const [name, role] = [nameTag(), h("span", { class: "tag" }, "Organiser")];
    const remove = async () => {
      const effect = "The co-host link is replaced, so the old one lets nobody in. The other hosts stay.";
      if (await confirmed(`Remove ${isolated(name.textContent)} as a host?`, effect, "Remove"))
        await programme.post("hosts/remove", { player });
    };
    const remover = button({ class: "link" }, () => remove().catch(toastError), "Remove");
    return {
      element: h("li", {}, name, role, remover),
      /** @param {TournamentHost} host */
      update(host) {
        const { hosts, is_organiser: isOrganiser } = programme.value;
        setText(name, host.name);
        role.hidden = host !== hosts[0];
        remover.hidden = !isOrganiser || host === hosts[0];
        remover.ariaLabel = `Remove ${host.name} as a host`;
      },
    };
  });
  return () => {
    setText(byId("host-count"), String(programme.value.hosts.length));
    show(programme.value.hosts.map((host) => [host.player, host]));
  };
}
