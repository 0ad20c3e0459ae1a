// What a host is asked before a step that cannot be undone.

import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { confirmed } from "../../parts/dialog/dialog";
import { send } from "./state";

export async function removePlayer(player: string, name: string) {
  const question = t("Remove {name}?", { name: isolated(name) });
  if (await confirmed(question, t("They cannot come back into this room."), t("Remove")))
    send({ type: "remove", player });
}
