// What a player is asked before a step that is easily taken by mistake.

import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { confirmed } from "../../parts/dialog/dialog";
import { latest, send } from "./state";

export async function removePlayer(player: string, name: string) {
  const question = t("Remove {name}?", { name: isolated(name) });
  const outlook = latest.value?.room.club
    ? t("They can come back with Race now, for as long as they are in the group.")
    : t("They cannot come back into this room.");
  if (await confirmed(question, outlook, t("Remove"))) send({ type: "remove", player });
}

export async function askToGoHome() {
  const text = t("Your seat is kept, and a running clock runs on.");
  if (await confirmed(t("Go to the home page?"), text, t("Go"))) location.assign("/");
}
