import { effect } from "@preact/signals";
import { choosesToShow } from "../../../net/room_model";
import { latest, shown } from "../state";
import { watchersOf } from "../watchers";

/** The spectators of whom this racer has been told, in this round's lobby or since. */
export let known: string[] = [];

effect(() => {
  const model = latest.value;
  if (!model || model.room.phase === "racing" || model.room.phase === "countdown") return;
  const areNamedInLobby = shown.value?.room.phase === "lobby" && choosesToShow(model) && model.me?.racing;
  known = areNamedInLobby ? [...watchersOf(model).keys()] : [];
});
