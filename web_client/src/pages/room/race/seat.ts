// The viewer's own seat in the round on show: their strokes, and the editor that makes them.

import { computed, effect, signal } from "@preact/signals";
import type { Drawing, RoomView } from "wire";
import { Editor } from "../../../input/editor";
import { PendingStrokes } from "../../../input/strokes/pending_strokes";
import { toast } from "../../../lib/notices";
import { catalogue } from "../../../net/catalogue";
import { ifStillWanted } from "../../../parts/dialog/open_dialogs";
import { later, teams } from "../chunks";
import { connection, isGuarded, live, send, shown } from "../state";
import { teammates } from "../teams/teammates";

export const seat = signal<{ strokes: PendingStrokes; editor: Editor } | null>(null);

function takeSeat({ code, round, chart, solo, options }: RoomView, drawing: Drawing) {
  // It has the words for the faults, which a board needs only once it is full.
  const offered = catalogue();
  const strokes = new PendingStrokes(code, round, connection.send);
  const editor = new Editor(drawing, strokes, {
    get faults() {
      return offered.value?.genres.find(({ id }) => id === chart.genre)?.faults ?? {};
    },
    drop: () => send({ type: "drop", round }),
    hint: solo ? async () => (await ifStillWanted(later.need()))?.askForHint(round) : undefined,
    withholdsHints: () => isGuarded.value,
    async confirmRestart() {
      if (!teammates.peek().length) return (await ifStillWanted(later.need()))?.confirmRestart() ?? false;
      // The server clears a shared board, once the team agrees.
      (await ifStillWanted(teams.need()))?.askToRestart(editor.view, round);
      return false;
    },
    seat: { code, round, aids: options.aids !== false },
  });
  return { strokes, editor };
}

connection.listen((message) => {
  const model = live.peek();
  if (message.type === "seat" && model?.drawing) seat.value ??= takeSeat(model.room, model.drawing);
  if (!seat.value) return;
  const { strokes, editor } = seat.value;
  if (message.type === "seat") strokes.sync(message);
  if (message.type === "ack") strokes.confirm(message, (message.by ?? model?.you) !== model?.you);
  // Teammates may have marked while this page was away.
  if (message.type === "seat" && strokes.isWaiting) editor.yieldTo([]);
  if (message.type === "ack" && message.by) editor.yieldTo(message.changes);
  if (message.type === "hint") editor.showHint(message);
  if (message.type === "dropped") editor.showDrop(message.landing);
  if (message.type === "error" && message.request === "stroke" && strokes.refuse(message))
    toast(message.message);
});

effect(() => {
  if (!connection.up.value) seat.peek()?.strokes.disconnect();
});

const round = computed(() => !connection.ended.value && shown.value?.room.round);
round.subscribe(() => {
  seat.value = null;
});
