// Who would see a racer's board, if it were shown.

import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import type { Model } from "../../net/room_model";

const UNNAMED = "";

/** Names by id. Those who have given no name are one entry. */
export function watchersOf({ room: { people, spectators, phase }, racers }: Model) {
  const present = people.filter(({ online, bot }) => online && !bot);
  const watching = present.filter(({ id, racing }) =>
    phase === "lobby" ? !racing : !racers[id] || racers[id].status === "gave-up",
  );
  const names = new Map(watching.map(({ id, name }) => [id, name]));
  if (spectators > watching.filter(({ id, racing }) => !racing && !racers[id]).length) names.set(UNNAMED, "");
  return names;
}

export function watchersText(watchers: Map<string, string>) {
  const [name, other] = [...watchers.values()].filter(Boolean).map(isolated).reverse();
  if (!name) return t("Someone who gave no name is watching.");
  if (watchers.size === 1) return t("{name} is watching.", { name });
  if (watchers.size === 2 && other) return t("{name} and {other} are watching.", { name, other });
  return t("{name} and others are watching.", { name });
}
