/** @import {TournamentPage, TournamentStatus} from "wire" */
/** @import {TournamentFollower} from "../../ui/tournament_follower.js" */

import { byId, h, setRows, setText } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { confirmed, toastError } from "../../ui/dialogs.js";
import { NameField } from "../../ui/name_field.js";
import { takesEntries } from "../../ui/tournament_situation.js";

/** Entering, changing one's name or team, withdrawing and coming back. */
export class Entry {
  #form = byId("entry");
  #input = byId("name", HTMLInputElement);
  #name = new NameField(this.#input);
  #team = byId("team", HTMLSelectElement);
  #change = byId("change");
  #follower;

  /** @param {TournamentFollower} follower */
  constructor(follower) {
    this.#follower = follower;
    this.#name.refresh();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit().catch(({ message }) => setText(byId("entry-error"), message));
    };
    this.#change.onclick = () => this.#toggleChanging();
    byId("withdraw").onclick = () => this.#withdraw().catch(toastError);
    byId("come-back").onclick = () => follower.act("enter").catch(toastError);
  }

  get #isChanging() {
    return this.#change.ariaExpanded === "true";
  }

  /**
   * @param {TournamentStatus} status
   * @param {TournamentPage} page
   * @param {number} now
   */
  render(status, { teams, team_ids: ids }, now) {
    const { you, next_round: next, window } = status;
    const isOpen = takesEntries(status, now) && !status.why_barred;
    const isIn = isOpen && you?.entrant.presence === "in";
    const couldRace = isOpen && (window || (next && !status.is_field_closed));
    if (!isIn) this.#change.ariaExpanded = "false";
    this.#form.hidden = you ? !this.#isChanging : !couldRace;
    setText(byId("enter"), you ? "Save" : "Enter");
    byId("team-field").hidden = !teams.length || Boolean(you && !you.may_change_team);
    const choices = teams.map((name, at) => h("option", { value: ids[at] }, name));
    const picked = this.#team.value;
    setRows(this.#team, you ? choices : [h("option", { value: "" }, "The smallest"), ...choices]);
    // A host may change the list while someone is choosing.
    if (this.#team.value !== picked && ids.includes(Number(picked))) this.#team.value = picked;
    byId("come-back").hidden = !isOpen || you?.entrant.presence !== "withdrawn";
    byId("entered").hidden = !isIn;
    byId("withdraw").hidden = Boolean(you?.attempt || you?.entrant.is_out);
    const team = teams[(you?.entrant.team ?? 0) - 1];
    setText(
      byId("entered-as"),
      `Entered as ${isolated(you?.entrant.name)}${team ? `, for ${isolated(team)}` : ""}`,
    );
  }

  async #submit() {
    const isFirst = !this.#follower.status?.you;
    const name = isFirst ? await this.#name.read() : this.#input.value;
    if (!name) return;
    const team = byId("team-field").hidden ? null : Number(this.#team.value) || null;
    await this.#follower.act("enter", { name, team_id: team });
    // The entry stands even if the profile cannot take the name.
    if (isFirst && this.#name.edited) api("/me", { name }).catch(() => {});
    setText(byId("entry-error"), "");
    this.#change.ariaExpanded = "false";
    this.#form.hidden = true;
    this.#change.focus({ preventScroll: true });
  }

  #toggleChanging() {
    const own = this.#follower.status?.you?.entrant;
    this.#form.hidden = this.#isChanging;
    this.#change.ariaExpanded = String(!this.#form.hidden);
    if (!own || this.#form.hidden) return;
    this.#input.value = own.name;
    this.#team.selectedIndex = (own.team ?? 0) - 1;
    this.#input.focus();
  }

  async #withdraw() {
    const { round, you } = this.#follower.status ?? {};
    const cost = [
      you?.room && "You leave the running round.",
      !round && "You can enter again for as long as entries are open.",
      round && "You keep your points and can come back.",
      round && "While you are away, a cut passes over you and a knockout match is lost.",
    ];
    if (await confirmed("Withdraw?", cost.filter(Boolean).join(" "), "Yes, withdraw"))
      await this.#follower.act("withdraw");
  }
}
