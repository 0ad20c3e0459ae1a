/** @import {GhostInfo, Refused, ServerMessage} from "wire" */
/** @import {Intent} from "../../input/intents.js" */
/** @import {Model, Send} from "../../net/room_model.js" */
import { byId } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { encode } from "../../net/msgpack.js";
import { isSolving, updated } from "../../net/room_model.js";
import { RoomSocket } from "../../net/room_socket.js";
import { billingText } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { confirmed, toast } from "../../ui/dialogs.js";
import { showBanner, showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { setUpSound } from "../../ui/sound.js";
import { Chat } from "./chat.js";
import { announceChanges } from "./commentary.js";
import { withGhostRival } from "./ghost_rival.js";
import { HostControls } from "./host_controls.js";
import { showInvite } from "./invite.js";
import { JoinForm } from "./join_form.js";
import { Lobby } from "./lobby.js";
import { menuActions } from "./menu.js";
import { showOutcome } from "./outcome.js";
import { showRaceSummary } from "./race_summary.js";
import { RaceView } from "./race_view.js";
import { showSeries } from "./series.js";
import { showSoloPanel } from "./solo_panel.js";

const GHOST_STEP_MS = 100;
const ACTIVE_EVERY_MS = 30_000;

const page = byId("room");
const { code = "", mode } = page.dataset;
const maxFrame = Number(document.body.dataset.maxBytes);
const offered = await catalogue();

/** @type {string | null} */
let you = null;
/** @type {Model | null} */
let model = null;
/** @type {Model | null} A finished round that this racer still looks at, though another has opened. */
let finishedRound = null;
/** @type {GhostInfo | null} */
let ghost = null;
let askedForRematch = 0;
let leaving = false;
let lastRefusal = { code: "", message: "The server closed the connection." };
let activeAt = performance.now();

const socket = new RoomSocket(code, { message: receive, down: disconnected });
const joinForm = new JoinForm(send, mode !== "");
const lobby = new Lobby(send);
const hostControls = new HostControls(send, offered);
const chat = new Chat(send);
const raceView = new RaceView(socket, send, offered);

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
    const { phase, round } = model.room;
    if (phase !== "lobby" || !model.me) finishedRound = null;
    else if (before?.room.phase === "finished" && before.me?.racing && askedForRematch !== round - 1)
      finishedRound = before;
    if (before?.me && !before.hosting && model.hosting) toast("You are now the host.");
    if (!before && model.room.solo?.ghost) loadGhost(model.room.solo.ghost);
    if (before) announceChanges(before, model);
    render(message.room !== null);
  } else if (message.type === "storage") {
    showOutage(message.up ? "" : "The server is reconnecting.");
  } else if (message.type === "error" && message.request !== "stroke") {
    refuse(message);
  } else {
    raceView.receive(message);
  }
}

/** @param {boolean} roomChanged */
function render(roomChanged) {
  if (!model) return;
  const shown = finishedRound ?? model;
  page.dataset.view = shown.room.phase === "lobby" ? "lobby" : "race";
  if (model.room.solo) page.dataset.solo = ghost ? "ghost" : "alone";
  raceView.render(ghost ? withGhostRival(shown, ghost, socket.clock.now()) : shown);
  chat.render(model);
  if (!roomChanged) return;
  joinForm.render(model, billingText(model.room.chart, offered));
  lobby.render(model);
  showRaceSummary(model.room, offered);
  hostControls.render(model);
  showOutcome(shown, model);
  showSeries(shown);
  showSoloPanel(model.room, offered, ghost);
}

/** @param {string} id */
async function loadGhost(id) {
  ghost = await api(`/ghosts/${id}`).catch(() => null);
  if (ghost) setInterval(() => model?.room.phase === "racing" && render(false), GHOST_STEP_MS);
  render(true);
}

/** @param {Refused} refusal */
function refuse(refusal) {
  lastRefusal = refusal;
  if (refusal.request === "join" && !model?.me) return joinForm.refuse(refusal.message);
  if (refusal.request === "configure" && model) return hostControls.refuse(refusal, model);
  if (refusal.request === "start" && model) lobby.render(model);
  if (refusal.request === "chat") chat.restore();
  // With no request, the socket is about to close, and `disconnected` speaks.
  if (refusal.request && refusal.request !== "active") toast(refusal.message);
}

/** @param {boolean} forGood */
function disconnected(forGood) {
  raceView.disconnect();
  if (!forGood) return showOutage("Connection lost. Reconnecting…");
  model = finishedRound = null;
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

byId("rematch").onclick = () => {
  askedForRematch = (finishedRound ?? model)?.room.round ?? 0;
  if (!send({ type: "rematch", round: askedForRematch })) return;
  finishedRound = null;
  render(true);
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
  menu: () => (model ? menuActions(model, send, handle) : []),
  handle,
});
