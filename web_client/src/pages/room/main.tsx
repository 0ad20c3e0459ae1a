// First, so that the socket opens before anything else is done.
import { connection, latest, mode } from "./state";
import "./commentary";
import "./title";
import { effect } from "@preact/signals";
import type { Intent } from "../../input/intents";
import { setUpSound } from "../../lib/sound";
import { isInTournament, isSolving, type Model } from "../../net/room_model";
import { ifStillWanted } from "../../parts/dialog/open_dialogs";
import { showPage } from "../../parts/shell/show_page";
import { later, teams } from "./chunks";
import { chosen, follow } from "./race/chosen";
import { isLaterDue, laterIfDue } from "./race/later_if_due";
import { QuietSwitch } from "./race/quiet_switch";
import { seat } from "./race/seat";
import { Room } from "./room";

const ACTIVE_EVERY_MS = 30_000;

function handle(intent: Intent) {
  const solving = latest.value && isSolving(latest.value);
  if (laterIfDue.value?.handlePauseKey(intent)) return true;
  if (solving && !latest.value?.room.paused_at && seat.value?.editor.handle(intent)) return true;
  if (intent.type !== "back") return false;
  if (!solving && chosen.value) follow(null);
  else ifStillWanted(later.need()).then((chunk) => chunk?.askToGoHome());
  return true;
}

/** To go to this group's room: they are not there, nor in a race or waiting for one that has seated them. */
function isFree(model: Model, group: string) {
  const { club, managed, phase } = model.room;
  const isAboutTo = phase === "countdown" || (managed && phase === "lobby");
  return !(mode === "stream" || club?.key === group || isSolving(model) || isAboutTo);
}

// A host who is at the screen is not idle, even while only waiting.
let activeAt = performance.now();
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    if (!latest.value?.me || isSolving(latest.value) || performance.now() - activeAt < ACTIVE_EVERY_MS)
      return;
    activeAt = performance.now();
    connection.send({ type: "active" });
  });
}

// So that neither an upgrade nor a lost connection leaves a race without these chunks.
effect(() => {
  const model = latest.value;
  if (model?.room.options.teams === "shared") teams.prefetch();
  if (isLaterDue.value) later.prefetch();
});

// A tournament's page says why, and brings back someone who is let in again.
effect(() => {
  const model = latest.value;
  if (model && isInTournament(model) && connection.ended.value?.code === "removed")
    location.replace(`/t/${model.room.managed?.key}`);
});

setUpSound();
showPage(Room, {
  hasBoard: true,
  BarCentre: () =>
    laterIfDue.value && (
      <>
        <laterIfDue.value.Clock />
        <laterIfDue.value.PauseButton />
      </>
    ),
  genre: () => latest.value?.room.chart.genre,
  menu: () =>
    (latest.value && !connection.ended.value && later.value?.menuActions(latest.value, seat.value?.editor)) ||
    [],
  MenuSettings: () => (
    <>
      <QuietSwitch />
      {later.value && <later.value.AidSettings allowed={latest.value?.room.options.aids !== false} />}
    </>
  ),
  takesCall: (group) => Boolean(latest.value && isFree(latest.value, group)),
  handle,
});
