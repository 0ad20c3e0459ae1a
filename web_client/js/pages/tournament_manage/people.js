/** @import {TournamentEntrant, TournamentHost, TournamentPage} from "wire" */
/** @import {TournamentFollower} from "../../ui/tournament_follower.js" */
/** @import {SharedProgramme} from "./programme.js" */

import { button, byId, h, keyedList, setText } from "../../lib/dom.js";
import { folded, isolated } from "../../lib/format.js";
import { showFacts } from "../../ui/billing.js";
import { confirmed, toast, toastError } from "../../ui/dialogs.js";
import { nameTag } from "../../ui/person.js";
import { share } from "../../ui/share.js";
import { onSubmit, showError } from "./draft.js";

const SEARCH_FROM = 10;
const NAMES_EVERY_MS = 5000;
const PRESENCES = { in: "", withdrawn: "Withdrew", removed: "Removed" };

/** The players, for a host who removes, readmits or moves one. */
export class Entrants {
  #find = byId("find", HTMLInputElement);
  #show = keyedList(byId("entrants"), () => this.#row());
  #follower;
  /** @type {Pick<TournamentPage, "entrants" | "teams">} */
  #page = { entrants: [], teams: [] };

  /** @param {TournamentFollower} follower */
  constructor(follower) {
    this.#follower = follower;
    this.#find.oninput = () => this.render(this.#page);
  }

  /** @param {Pick<TournamentPage, "entrants" | "teams">} page */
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
    const [move, toggle] = ["Move", ""].map((label) => h("button", { type: "button", class: "link" }, label));
    return {
      element: h("li", {}, h("span", { class: "entrant" }, name, tags), move, toggle),
      /** @param {TournamentEntrant} entrant */
      update: (entrant) => {
        const { presence, team, is_out: isOut } = entrant;
        const verb = presence === "removed" ? "Readmit" : "Remove";
        setText(name, entrant.name);
        showFacts(tags, [this.#page.teams[(team ?? 0) - 1], PRESENCES[presence] || (isOut && "Out")]);
        setText(toggle, verb);
        toggle.ariaLabel = `${verb} ${entrant.name}`;
        toggle.onclick = () => this.#toggle(entrant).catch(toastError);
        move.ariaLabel = `Move ${entrant.name}`;
        move.hidden = presence === "removed" || this.#page.entrants.length < 2;
        move.onclick = () => this.#move(entrant);
      },
    };
  }

  /** @param {TournamentEntrant} entrant */
  async #toggle({ player, name, presence }) {
    if (presence === "removed") return this.#follower.act("readmit", { player });
    const effect = "They leave the table and any race that they are in. You can readmit them later.";
    if (await confirmed(`Remove ${isolated(name)}?`, effect, "Remove"))
      await this.#follower.act("remove", { player });
  }

  /** @param {TournamentEntrant} entrant */
  #move({ player, name }) {
    const [dialog, form] = [byId("mover", HTMLDialogElement), byId("move", HTMLFormElement)];
    const target = byId("move-to", HTMLSelectElement);
    const newestFirst = this.#page.entrants.filter((each) => each.player !== player).reverse();
    target.replaceChildren(
      new Option("Choose…", ""),
      ...newestFirst.map((each) => new Option(each.name, each.player)),
    );
    setText(
      byId("move-text"),
      `If ${isolated(name)} has changed device, have them enter again there under any name. ` +
        "The two entries then become one, with this name and its points. That cannot be undone.",
    );
    showError(form, "");
    onSubmit(form, async () => {
      await this.#follower.act("move", { player, to: target.value });
      dialog.close();
      toast(`${isolated(name)} now plays on the new device.`);
    });
    dialog.showModal();
  }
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
