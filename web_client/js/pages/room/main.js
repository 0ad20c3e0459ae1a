/** @import {Refused, ServerMessage} from "wire" */
/** @import {Intent} from "../../input/intents.js" */
/** @import {Model, Send} from "../../net/room_model.js" */
import { byId } from "../../lib/dom.js";
import { encode } from "../../net/msgpack.js";
import {
  hasFeed,
  hasOutcome,
  isInTournament,
  isSolving,
  seriesOnShow,
  updated,
} from "../../net/room_model.js";
import { RoomSocket } from "../../net/room_socket.js";
import { billingText } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { confirmed, toast } from "../../ui/dialogs.js";
import { showBanner, showErrorPage } from "../../ui/errors.js";
import { setUpLayout, showMenuActions } from "../../ui/layout.js";
import { OnDemand } from "../../ui/on_demand.js";
import { assignLooks } from "../../ui/person.js";
import { setUpSound, wakeSound } from "../../ui/sound.js";
import { Chat } from "./chat.js";
import { announceChanges, showPhaseInTitle } from "./commentary.js";
import { showInvite } from "./invite.js";
import { JoinForm } from "./join_form.js";
import { Lobby } from "./lobby.js";
import { showRaceSummary } from "./race_summary.js";
import { RaceView } from "./race_view.js";
import { ShowBoard } from "./show_board.js";
import { ShownRound } from "./shown_round.js";

const ACTIVE_EVERY_MS = 30_000;

const page = byId("room");
const { code = "", mode } = page.dataset;
const maxFrame = Number(document.body.dataset.maxBytes);
const offered = await catalogue();

/** @type {string | null} */
let you = null;
/** @type {Model | null} */
let model = null;
let leaving = false;
let lastRefusal = { code: "", message: "The server closed the connection." };
let activeAt = performance.now();

const socket = new RoomSocket(code, { message: receive, down: disconnected });
const joinForm = new JoinForm(send, mode !== "");
const lobby = new Lobby(send, () => hostControls.get(false)?.submitBeforeStart() ?? false);
const chat = new Chat(send, () => raceView.teams?.speaksToTeam);
const showBoard = new ShowBoard(send);
const raceView = new RaceView(socket, send, offered);

const renderAll = () => render(true);
const shownRound = new ShownRound(renderAll);
const hostControls = new OnDemand(
  "the host's controls",
  async () => new (await import("./host_controls.js")).HostControls(send, offered),
  renderAll,
);
const menu = new OnDemand(
  "the room's menu",
  () => import("./menu.js"),
  () => showMenuActions(menuActions()),
);
const outcome = new OnDemand("the results", () => import("./outcome.js"), renderAll);
const feed = new OnDemand("the race's events", () => import("./feed.js"), renderAll);
const series = new OnDemand("the series' scores", () => import("./series.js"), renderAll);
const stake = new OnDemand(
  "what this chart means for your records",
  async () => new (await import("./stake.js")).StakeWarning(send),
  renderAll,
);
const quickRace = new OnDemand(
  "the quick race",
  async () => new (await import("./quick_room.js")).QuickRace(code),
  renderAll,
);
const tournament = new OnDemand(
  "the tournament",
  async () => {
    const room = model?.room;
    return room && new (await import("./tournament_panel.js")).TournamentPanel(room, offered, renderAll);
  },
  renderAll,
);
const teams = new OnDemand(
  "teams and head starts",
  async () => new (await import("./teams.js")).Teams(socket, send),
  renderAll,
);
const soloPanel = new OnDemand("this game's details", () => import("./solo_panel.js"), renderAll);
const ghostRival = new OnDemand(
  "the ghost",
  async () => new (await import("./ghost_rival.js")).GhostRival(render),
  renderAll,
);

/** @type {Send} */
function send(message) {
  leaving ||= message.type === "leave" && socket.up;
  if (encode(message).length > maxFrame) toast(`That is over the limit of ${maxFrame / 1024} KiB.`);
  else if (socket.send(message)) return true;
  else toast("That needs the connection. Try again in a moment.");
  return false;
}

/** @param {ServerMessage} message */
function receive(message) {
  if (message.type === "welcome") {
    you = message.you;
    showInvite(message.url);
    showOutage("");
  } else if (message.type === "update") {
    const before = model;
    model = updated(before, message, you);
    if (leaving && !model.me) return location.assign("/");
    if (model.room !== before?.room) assignLooks(model.room.people);
    shownRound.follow(before, model);
    if (before?.me && !before.hosting && model.hosting) toast("You are now the host.");
    if (before) announceChanges(before, model);
    const ownStatus = (/** @type {Model | null} */ of) => of?.racers[you ?? ""]?.status;
    render(model.room !== before?.room || ownStatus(before) !== ownStatus(model));
  } else if (message.type === "storage") {
    showOutage(message.up ? "" : "The server is reconnecting.");
  } else if (message.type === "error" && message.request !== "stroke") {
    refuse(message);
  } else {
    raceView.receive(message);
    if (message.type === "ack") prefetchForRace();
    if (message.type === "team" || model?.room.options.teams === "shared") tellTeams(message);
  }
}

/** @param {ServerMessage} message Those that come before the module wait for it, in order. */
async function tellTeams(message) {
  await teams.prefetch();
  teams.get()?.receive(message);
  if (message.type === "team") render(false);
}

/** @param {boolean} roomChanged */
function render(roomChanged) {
  if (!model) return;
  const shown = shownRound.finished ?? model;
  page.dataset.view = shown.room.phase === "lobby" ? "lobby" : "race";
  const ghost = ghostRival.get(Boolean(model.room.solo?.ghost));
  if (model.room.solo) page.dataset.solo = ghost?.info ? "ghost" : "alone";
  const lineUp = byId("line-up", HTMLDetailsElement);
  lineUp.hidden = byId("add-computer").hidden = !model.hosting;
  raceView.teams = teams.get(lineUp.open || model.room.people.some((p) => p.bot || p.team || p.head_start_s));
  raceView.render(ghost?.addTo(shown, socket.clock.now()) ?? shown);
  feed.get(hasFeed(shown))?.showFeed(shown, raceView.teams?.sides(shown) ?? shown, socket);
  chat.render(raceView.teams?.withChat(model) ?? model);
  showPhaseInTitle(model);
  if (!roomChanged) return;
  if (model.me) wakeSound();
  joinForm.render(model, billingText(model.room.chart, offered));
  lobby.render(shown);
  showBoard.render(model, shown.room.phase === "lobby");
  raceView.teams?.lineUp.render(model);
  showRaceSummary(shown.room, offered);
  const { solo, phase } = model.room;
  hostControls.get(model.hosting && phase === "lobby" && !solo)?.render(model);
  stake.get(model.room.chart.source !== "fresh" && !model.drawing && !solo)?.render(model);
  const isHeat = isInTournament(model);
  const panel = tournament.get(isHeat);
  panel?.render(shown);
  outcome
    .get(hasOutcome(shown) && !solo)
    ?.showOutcome(shown, model, !isHeat || Boolean(panel?.isRecordOpen), panel?.disqualified);
  quickRace.get(model.room.managed?.kind === "quick")?.render(shown);
  outcome.get(shown.room.last_results.length > 0)?.showLastRound(shown);
  series.get(seriesOnShow(shown) !== null)?.showSeries(shown);
  soloPanel.get(solo !== null)?.showSoloPanel(model.room, offered, ghost);
  if (phase === "racing" && !isSolving(model)) prefetchForRace();
}

/** Once the board is in use, so that neither an upgrade nor a lost connection leaves the race without them. */
function prefetchForRace() {
  menu.prefetch();
  if (model?.room.solo) return;
  for (const part of [outcome, feed]) part.prefetch();
  if (model?.room.series) series.prefetch();
}

/** @param {Refused} refusal */
function refuse(refusal) {
  lastRefusal = refusal;
  if (model) raceView.teams?.lineUp.render(model);
  if (refusal.request === "join" && !model?.me) return joinForm.refuse(refusal.message);
  if (refusal.request === "configure") return hostControls.get()?.refuse(refusal);
  if (refusal.request === "start" && model) lobby.render(model);
  if (refusal.request === "show_board") showBoard.revert();
  if (refusal.request === "chat") chat.restore();
  // With no request, the socket is about to close, and `disconnected` speaks.
  if (refusal.request && refusal.request !== "active") toast(refusal.message);
}

/** @param {boolean} forGood */
function disconnected(forGood) {
  raceView.disconnect();
  hostControls.get(false)?.revert();
  showBoard.revert();
  if (!forGood) return showOutage("Connection lost. Reconnecting…");
  // A tournament's page says why, and brings back someone who is let in again.
  if (model && isInTournament(model) && lastRefusal.code === "removed")
    location.replace(`/t/${model.room.managed?.key}`);
  model = null;
  raceView.render(null);
  showErrorPage(lastRefusal);
}

/** @param {string} text */
function showOutage(text) {
  showBanner(text && model && isSolving(model) ? `${text} Your marks are kept.` : text);
}

/** @param {Intent} intent */
function handle(intent) {
  if (raceView.handle(intent)) return true;
  if (intent.type !== "back") return false;
  const text = "Your seat is kept, and a running clock runs on.";
  confirmed("Go to the home page?", text, "Go").then((yes) => yes && location.assign("/"));
  return true;
}

/** @returns {[string, () => void][]} */
function menuActions() {
  return (model && menu.get()?.menuActions(model, send, handle)) ?? [];
}

byId("line-up").ontoggle = renderAll;
byId("rematch").onclick = () => {
  const round = (shownRound.finished ?? model)?.room.round ?? 0;
  if (send({ type: "rematch", round })) shownRound.leave(round);
};

// A host who is at the screen is not idle, even while only waiting.
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    if (!model?.me || isSolving(model) || performance.now() - activeAt < ACTIVE_EVERY_MS) return;
    activeAt = performance.now();
    socket.send({ type: "active" });
  });
}

setUpSound();
setUpLayout({
  genre: () => model?.room.chart.genre,
  menu: menuActions,
  handle,
});
