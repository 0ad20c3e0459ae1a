// What the page does as the room changes, other than to show it.

import { effect } from "@preact/signals";
import { keepAwake } from "../../lib/awake";
import { clockTime, exactTime } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { announce, showBanner, toast } from "../../lib/notices";
import { playSound, wakeSound } from "../../lib/sound";
import { isSolving, type Model } from "../../net/room_model";
import { closeDialogs } from "../../parts/dialog/open_dialogs";
import { connection, latest, live } from "./state";

connection.listen((message, before) => {
  const now = live.peek();
  if (message.type !== "update" || !now) return;
  if (now.me && now.room !== before?.room) wakeSound();
  if (!before) return;
  if (before.me && !before.hosting && now.hosting) toast(t("You are now the host."));
  clearTheWay(before, now);
  announceChanges(before, now);
});

effect(() => {
  const [outage, model] = [connection.outage.value, latest.value];
  showBanner("room", outage && sentences(outage, model && isSolving(model) && t("Your marks are kept.")));
});

effect(() => {
  const phase = !connection.ended.value && latest.value?.room.phase;
  keepAwake(phase === "countdown" || phase === "racing");
});

/** Brings the board into view when a race starts, and when the viewer's last stones land. */
function clearTheWay(before: Model, now: Model) {
  const [was, is] = [before.room.phase, now.room.phase];
  const leavesLobby = (was === "lobby" || before.room.round !== now.room.round) && is !== "lobby";
  // Also at the start itself, for whatever was opened during the countdown.
  const starts = leavesLobby || (was === "countdown" && is === "racing");
  if (starts) closeDialogs();
  if (starts || (isSolving(before) && !isSolving(now))) scrollTo(0, 0);
}

/** Says how the viewer's own race goes. What the others do is for `race/spotlight.tsx`. */
function announceChanges(before: Model, now: Model) {
  const { phase, results, round, starts_at: startsAt, deadline, solo } = now.room;
  if (round !== before.room.round) return announce(t("The next round is open."));
  const startsLater = now.racers[now.you ?? ""]?.starts_at;
  if (phase === "racing" && (startsLater ? now.drawing && !before.drawing : before.room.phase !== "racing")) {
    playSound("go");
    const time = startsAt && deadline && clockTime(deadline - (startsLater ?? startsAt));
    const go = time ? t("Go! You have {time}.", { time }) : t("Go!");
    announce(isSolving(now) ? go : t("The race has begun."));
  }
  if (solo) return;
  const own = isSolving(before) && results.find(({ player }) => player === now.you);
  if (own && own.time_ms !== null)
    announce(
      t("You finished in {time}, in place {place}.", { time: exactTime(own.time_ms), place: own.place }),
    );
  if (phase === "finished" && before.room.phase !== "finished") announce(t("The race is over."));
}
