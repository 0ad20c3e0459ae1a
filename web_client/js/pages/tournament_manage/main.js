/** @import {Catalogue, Programme, TournamentStatus} from "wire" */
/** @import {Refusal} from "../../net/api.js" */
import { byId, setText } from "../../lib/dom.js";
import { counted, duration } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { catalogue } from "../../ui/catalogue.js";
import { closeDialogs, confirmed, toast } from "../../ui/dialogs.js";
import { showBanner, showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { ensureName } from "../../ui/name_dialog.js";
import { TournamentFollower } from "../../ui/tournament_follower.js";
import { isOnTheClock } from "../../ui/tournament_situation.js";
import { setUpBatch } from "./batch.js";
import { offerEndings } from "./endings.js";
import { Entrants, hostList, showLog } from "./people.js";
import { SharedProgramme } from "./programme.js";
import { reviewList } from "./reviews.js";
import { RoundActions } from "./round_actions.js";
import { RoundEditor } from "./round_editor.js";
import { roundList } from "./round_list.js";
import { Running } from "./running.js";
import { Settings } from "./settings.js";

const NOT_HOST =
  "If you run this tournament, open it in the browser in which you made it, or open its co-host link.";
const code = String(byId("manage").dataset.code);
const path = `/tournaments/${code}`;

async function start() {
  const key = location.hash.slice(1);
  /** @type {[Programme, Catalogue]} */
  const [programme, offered] = await Promise.all([
    key ? api(`${path}/hosts`, { key }) : api(`${path}/programme`),
    catalogue(),
  ]);
  if (location.search === "?copy") toast("This is the copy. It has its own link, and no players yet.");
  // The key must not stay on a screen that others see, or go with an address that is copied for the players.
  history.replaceState(null, "", location.pathname);
  manage(programme, offered);
  if (key) ensureName("The other hosts see this name.").catch(console.error);
}

/**
 * @param {Programme} first
 * @param {Catalogue} offered
 */
function manage(first, offered) {
  let shownFor = "";
  const programme = new SharedProgramme(path, first, render);
  const follower = new TournamentFollower(code, {
    status: showStatus,
    page: (page) => entrants.render(page),
    trouble(refusal) {
      if (refusal?.code === "not-found") turnAway(refusal);
      else showBanner(refusal ? `This page may be out of date. ${refusal.message}` : "");
    },
  });
  const settings = new Settings(code, programme);
  const running = new Running(code, follower, mayStart);
  const entrants = new Entrants(follower);
  const editor = new RoundEditor(code, programme, offered, new RoundActions(path, programme, follower));
  const showRounds = roundList(programme, offered, editor);
  const showHosts = hostList(programme);
  const showReviews = reviewList(code, programme, follower);
  setUpBatch(code, programme);
  byId("add-round").onclick = () => editor.open("");
  byId("round-editor").onclose = render;

  async function mayStart() {
    const next = programme.value.rounds.find(({ state }) => state === "ahead");
    const unsaved =
      next && editor.hasUnsaved(next.key) ? next.name : settings.draft.isEdited && "the settings";
    const text = `Your changes to ${unsaved} are not saved, so the round would start without them.`;
    return !unsaved || confirmed("Start without saving?", text, "Start anyway");
  }

  /** @param {TournamentStatus} status */
  function showStatus(status) {
    if (!status.is_host) return showNotHost("You are no longer a host of this tournament.");
    running.render(status);
    offerEndings(path, follower, programme.value, status);
    byId("manage").hidden = false;
    byId("not-host").hidden = true;
    // A clock that runs out changes which replays a host may see, and not the version.
    const latest = `${status.version} ${status.phase} ${isOnTheClock(status.you?.attempt, status.now)}`;
    if (latest === shownFor) return;
    shownFor = latest;
    programme.refresh().catch(() => {
      shownFor = "";
    });
  }

  function render() {
    const { title, rounds, window, teams, has_begun: hasBegun, public: isListed } = programme.value;
    const counting = rounds.filter(({ state }) => state !== "void" && state !== "skipped");
    const length = window
      ? `${counted(counting.length, "chart")} in ${duration(window.duration_s)}`
      : counted(counting.length, "round");
    const reach = isListed ? "Anyone can find it" : "Only those with its link or code can find it";
    document.title = `Manage ${title} · ${document.body.dataset.siteName}`;
    setText(byId("title"), title);
    setText(byId("facts"), `${length}${teams.length ? `, ${counted(teams.length, "team")}` : ""}. ${reach}.`);
    setText(
      byId("add-round"),
      `Add a ${window ? "chart" : "round"}${editor.hasUnsaved("") ? " (not saved yet)" : ""}`,
    );
    byId("adding").hidden = window
      ? hasBegun
      : rounds.some((each) => each.knockout && each.is_fixed && each.state !== "void");
    if (follower.status) offerEndings(path, follower, programme.value, follower.status);
    showRounds();
    showHosts();
    showLog(programme);
    showReviews();
    settings.render();
    editor.render();
  }

  render();
}

/** @param {string} why */
function showNotHost(why) {
  if (!byId("not-host").hidden) return;
  closeDialogs();
  setText(byId("why-not-host"), why);
  byId("manage").hidden = true;
  byId("not-host").hidden = false;
}

/** @param {Refusal} refusal */
function turnAway(refusal) {
  if (refusal.code === "not-host") return showNotHost(location.hash ? refusal.message : NOT_HOST);
  closeDialogs();
  showErrorPage(refusal);
}

setUpLayout();
// Opening the co-host link over this page changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());
start().catch(turnAway);
