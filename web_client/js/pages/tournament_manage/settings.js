/** @import {Programme, ProgrammeChanges} from "wire" */
/** @import {SharedProgramme} from "./programme.js" */
/** @import {Values} from "./draft.js" */
import { byId, setText } from "../../lib/dom.js";
import { toast } from "../../ui/dialogs.js";
import { Draft, minutesText, offerIf, onSubmit, secondsIn, showError } from "./draft.js";

const USUAL_CONTEST_S = 3600;
const MOST_TEAMS = 8;

/** Everything in a programme but its rounds. Only the fields that were edited are sent. */
export class Settings {
  #form = byId("settings", HTMLFormElement);
  #programme;
  draft;

  /**
   * @param {string} code
   * @param {SharedProgramme} programme
   */
  constructor(code, programme) {
    this.#programme = programme;
    this.draft = new Draft(this.#form, `${code}.settings`, () => this.#arrange());
    byId("settings-fold", HTMLDetailsElement).open = this.draft.isEdited;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
    setText(byId("zone"), `Times are in your time zone, ${zone}. Players see them in theirs.`);
    byId("no-start").onclick = () => this.draft.enter({ starts_at: "" });
    byId("discard").onclick = () => {
      this.draft.drop();
      showError(this.#form, "");
      this.#arrange();
    };
    onSubmit(this.#form, () => this.#save());
  }

  render() {
    this.draft.show(valuesOf(this.#programme.value));
    this.#arrange();
  }

  #arrange() {
    const { format, starts_at: startsAt } = this.draft.values;
    offerIf(byId("of-rounds"), format === "rounds");
    offerIf(byId("of-contest"), format === "contest");
    for (const name of ["format", "opens_at", "minutes"])
      this.draft.field(name).disabled = this.#programme.value.has_begun && !(name in this.draft.edits);
    const { has_begun: hasBegun, open_to_bots: isOpenToBots } = this.#programme.value;
    this.draft.field("bots").disabled = hasBegun && isOpenToBots && !("bots" in this.draft.edits);
    byId("no-start").hidden = !startsAt;
    byId("unsaved").hidden = !this.draft.isEdited;
    byId("discard").hidden = !this.draft.isEdited;
  }

  async #save() {
    await this.#programme.refresh();
    if (!(await this.draft.mayOverwrite())) return;
    const sent = { ...this.draft.edits };
    await this.#programme.post("programme", changesIn(sent, this.draft.values, this.#programme.value));
    this.draft.drop(sent);
    this.#arrange();
    toast("Saved.");
  }
}

/**
 * @param {Programme} programme
 * @returns {Values}
 */
function valuesOf({
  title,
  about,
  public: isListed,
  boards,
  teams,
  starts_at: startsAt,
  window,
  open_to_bots: isOpenToBots,
}) {
  return {
    title,
    about: about ?? "",
    public: isListed ? "on" : "",
    bots: isOpenToBots ? "on" : "",
    format: window ? "contest" : "rounds",
    starts_at: localTime(startsAt),
    teams: teams.join("\n"),
    boards,
    opens_at: localTime(window?.opens_at),
    closes_at: localTime(window?.closes_at),
    minutes: minutesText(window?.duration_s ?? USUAL_CONTEST_S),
  };
}

/**
 * @param {Values} edits
 * @param {Values} values
 * @param {Programme} programme
 * @returns {ProgrammeChanges}
 */
function changesIn(edits, values, { window }) {
  /** @param {string[]} names */
  const edited = (...names) => names.some((name) => name in edits);
  const changes = {
    ...(edited("title") && { title: values.title }),
    ...(edited("about") && { about: values.about }),
    ...(edited("public") && { public: Boolean(values.public) }),
    ...(edited("bots") && { open_to_bots: Boolean(values.bots) }),
  };
  if (values.format === "rounds") {
    return {
      ...changes,
      ...(edited("format") && { window: null }),
      ...(edited("starts_at") && { starts_at: moment(values.starts_at) }),
      ...(edited("teams") && { teams: teamsIn(values.teams) }),
      ...(edited("boards") && { boards: /** @type {Programme["boards"]} */ (values.boards) }),
    };
  }
  if (!edited("format", "opens_at", "closes_at", "minutes")) return changes;
  // The fields hold no seconds, so what was left alone is taken from the programme.
  const plan = {
    opens_at: edited("opens_at") ? (moment(values.opens_at) ?? Date.now()) : null,
    closes_at: window && !edited("closes_at") ? window.closes_at : Number(moment(values.closes_at)),
    duration_s: window && !edited("minutes") ? window.duration_s : secondsIn(values.minutes),
  };
  return { ...changes, teams: [], starts_at: null, window: plan };
}

/**
 * As a `datetime-local` field holds it.
 * @param {number | null | undefined} ms
 */
function localTime(ms) {
  return ms ? new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16) : "";
}

/** @param {string} local */
function moment(local) {
  return local ? new Date(local).getTime() : null;
}

/** @param {string} lines */
function teamsIn(lines) {
  const names = lines.split("\n").filter((name) => name.trim());
  if (names.length > MOST_TEAMS)
    throw new Error(`There can be ${MOST_TEAMS} teams, and these are ${names.length}.`);
  if (names.length === 1) throw new Error("Give two teams or more, each on a line of its own, or none.");
  return /** @type {ProgrammeChanges["teams"]} */ (names);
}
