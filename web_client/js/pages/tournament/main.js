/** @import {TournamentPage, TournamentStatus} from "wire" */
/** @import {Refusal} from "../../net/api.js" */
import { datedText, momentText } from "../../lib/dates.js";
import { byId, h, setRows, setText } from "../../lib/dom.js";
import { counted, duration } from "../../lib/format.js";
import { announce } from "../../ui/announcer.js";
import { showFacts } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { ContestCharts } from "../../ui/contest_charts.js";
import { confirmed, toastError } from "../../ui/dialogs.js";
import { showBanner, showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { assignLooks } from "../../ui/person.js";
import { share, worksOnlyHere } from "../../ui/share.js";
import { SituationCard } from "../../ui/situation_card.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";
import { HostButtons } from "../../ui/tournament_controls.js";
import { TournamentFollower } from "../../ui/tournament_follower.js";
import { takeNewSeat } from "../../ui/tournament_seat.js";
import { situationOf, takesEntries } from "../../ui/tournament_situation.js";
import { Entry } from "./entry.js";
import { showLiveRound } from "./live.js";
import { showProgramme } from "./programme.js";
import { Standings } from "./standings.js";

const TICK_MS = 250;

const main = byId("tournament");
const { code = "" } = main.dataset;
const offered = await catalogue();

/** @type {TournamentPage | null} */
let page = null;

const follower = new TournamentFollower(code, { status: showStatus, page: showPage, trouble });
const situation = new SituationCard();
const entry = new Entry(follower);
const hostButtons = new HostButtons(follower);
const charts = new ContestCharts(follower, offered);
const standings = new Standings();

/** @param {TournamentStatus} status */
function showStatus(status) {
  const seat = takeNewSeat(status);
  document.title = `${seat ? "Starting now! " : ""}${status.title} · ${document.body.dataset.siteName}`;
  if (seat) location.assign(`/r/${seat}`);
  hostButtons.render(status);
  showLiveRound(status);
  byId("only-here").hidden = !worksOnlyHere(status.url);
  showOwnPart();
}

/** Also between answers, since it depends on the time. */
function showOwnPart() {
  const [status, now] = [follower.status, follower.clock.now()];
  if (!status || !page) return;
  const { you, window, phase } = status;
  situation.render(situationOf(status, now), now);
  entry.render(status, page, now);
  charts.render(status, page.rounds);
  byId("own").hidden = phase === "finished" && !you && !status.is_host && !status.why_barred;
  byId("programme").hidden = !charts.element.hidden;
  byId("invite").hidden = !takesEntries(status, now) || Boolean(status.is_field_closed);
  const start = byId("start-clock");
  const isOpen = window && now >= window.opens_at && now < window.closes_at;
  const canStart = isOpen && you?.entrant.presence === "in" && !you.attempt && !status.why_barred;
  if (canStart && start.hidden) guardAgainstStrayTaps(start);
  start.hidden = !canStart;
}

/** @param {TournamentPage} latest */
function showPage(latest) {
  const { status } = follower;
  if (!status) return;
  const said = latest.announcements.at(-1);
  if (page && said && said.at > (page.announcements.at(-1)?.at ?? 0)) announce(said.text);
  page = latest;
  assignLooks(page.entrants.map(({ player }) => ({ id: player })));
  showHeading(page, status.now);
  showAnnouncements(page, status.now);
  showProgramme(page, offered);
  standings.render(page, status);
  showOwnPart();
  // Once it is over, the results come before the programme.
  const home = byId(page.phase === "finished" ? "parts" : "now");
  if (byId("aside").parentElement !== home) home.append(byId("aside"));
  byId("parts").hidden = false;
}

/**
 * @param {TournamentPage} page
 * @param {number} now
 */
function showHeading(
  { title, about, players, rounds, window, teams, phase, open_to_bots: isOpenToBots },
  now,
) {
  setText(byId("title"), title);
  setText(byId("about"), about ?? "");
  byId("about").hidden = !about;
  const count = rounds.filter(({ state }) => state !== "void" && state !== "skipped").length;
  const began = rounds.find((round) => round.starts_at)?.starts_at;
  showFacts(byId("facts"), [
    counted(players, "player"),
    isOpenToBots && "Open to bots",
    teams.length > 0 && counted(teams.length, "team"),
    window ? `${counted(count, "chart")} in ${duration(window.duration_s)}` : counted(count, "round"),
    window ? `${datedText(window.opens_at, now)} to ${datedText(window.closes_at, now)}` : false,
    phase === "finished" && began
      ? new Date(began).toLocaleDateString(undefined, { dateStyle: "long" })
      : false,
  ]);
}

/**
 * @param {TournamentPage} page
 * @param {number} now
 */
function showAnnouncements({ announcements }, now) {
  byId("news").hidden = !announcements.length;
  const lines = announcements.map(({ at, text }) =>
    h("li", {}, h("p", { dir: "auto" }, text), h("span", { class: "muted" }, momentText(at, now))),
  );
  setRows(byId("announcements"), lines.reverse());
}

/** @param {Refusal | null} refusal */
function trouble(refusal) {
  if (refusal?.code === "not-found") showErrorPage(refusal);
  else showBanner(refusal ? "Connection lost. Reconnecting…" : "");
}

async function startClock() {
  const length = duration(follower.status?.window?.duration_s ?? 0);
  const terms = `You have one go, of ${length}. The clock cannot be paused, and runs on if you close the page.`;
  if (!(await confirmed("Start your clock?", terms, "Start now"))) return;
  const start = byId("start-clock", HTMLButtonElement);
  start.disabled = true;
  setText(start, "Getting the charts…");
  await follower.act("start-clock").catch(toastError);
  start.disabled = false;
  setText(start, "Start my clock");
  charts.element.querySelector("button")?.focus({ preventScroll: true });
}

async function standingsAsText() {
  const answer = await fetch(`/api/tournaments/${code}/results.txt`).catch(() => null);
  if (!answer?.ok) throw new Error("The server cannot be reached. Try again in a moment.");
  return answer.text();
}

setUpLayout({ genre: () => (follower.status?.next_round ?? follower.status?.round)?.chart.genre });
byId("own").prepend(situation.element);
byId("entered").before(charts.element, hostButtons.element);
byId("start-clock").onclick = startClock;
byId("copy-link").onclick = () => share(follower.status?.url ?? location.href);
byId("copy-text").onclick = () => share(standingsAsText(), "The standings are copied.");
setInterval(showOwnPart, TICK_MS);
