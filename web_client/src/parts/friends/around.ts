// Who of the player's groups is around. Asking is also what shows the player to them as around.

import { effect, untracked } from "@preact/signals";
import type { Around, Company, GroupNow } from "wire";
import { isolated } from "../../lib/format";
import { listed, t } from "../../lib/messages";
import { prefs } from "../../lib/storage";
import { load, type Resource } from "../../net/load";
import { enterRoom } from "../../net/navigate";

let resource: Resource<Around> | undefined;

/** The whole page shares one. */
export function around() {
  if (resource) return resource;
  const made = load<Around>("/me/around", {
    topic: (now) => (now?.groups.length ? "around" : "me"),
    whileHidden: true,
    isQuiet: true,
  });
  resource = made;
  effect(() => made.value && noteGroups(made.value.groups.length > 0));
  return made;
}

/** So that every page knows whether to listen, without asking. */
function noteGroups(inGroup: boolean) {
  untracked(() => prefs.load().inGroup === inGroup || prefs.save({ inGroup }));
}

export function nowIn(group: string) {
  return around().value?.groups.find(({ id }) => id === group);
}

export function raceNow(group: string) {
  return enterRoom(`/groups/${group}/race`, {}, "#new");
}

/** "Ana, Ben and 2 others" */
export function namesText(names: string[], more: number) {
  return listed([
    ...names.map(isolated),
    more > 0 && t("{more, plural, one {# other} other {# others}}", { more }),
  ]);
}

function who({ players, names }: Company) {
  return { count: players.length, names: namesText(names, players.length - names.length) };
}

/** Empty if nobody else is in the group's room. */
export function roomText({ in_room: others, is_racing: isRacing }: GroupNow) {
  if (!others.players.length) return "";
  const { count, names } = who(others);
  return isRacing
    ? t(
        "{count, plural, one {A race is on, and {names} is there.} other {A race is on, and {names} are there.}}",
        { count, names },
      )
    : t("{count, plural, one {{names} is in the room.} other {{names} are in the room.}}", { count, names });
}

/** Empty if nobody else has the site open. */
export function aroundText({ around: others }: GroupNow) {
  const { count, names } = who(others);
  return count
    ? t("{count, plural, one {{names} is around.} other {{names} are around.}}", { count, names })
    : "";
}
