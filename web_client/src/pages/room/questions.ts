// What a host is asked before a step that cannot be undone.

import type { RoomView } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { confirmed } from "../../parts/dialog/dialog";
import { send } from "./state";

/**
 * Before a change that begins a new series, if one is under way.
 * @param change The label of the button that goes ahead.
 */
export async function mayEndSeries(room: RoomView, change: string) {
  const warning = t("The scores so far no longer count, though their table stays on the last round's page.");
  return !room.series?.played || (await confirmed(t("Begin the series again?"), warning, change));
}

export async function removePlayer(player: string, name: string) {
  const question = t("Remove {name}?", { name: isolated(name) });
  if (await confirmed(question, t("They cannot come back into this room."), t("Remove")))
    send({ type: "remove", player });
}
