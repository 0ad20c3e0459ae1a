// Tells a member, on any page, that friends have gone to their group's room.

import "./friends.css";
import { useEffect } from "preact/hooks";
import { t } from "../../lib/messages";
import { stored } from "../../lib/storage";
import { Button } from "../controls/button";
import { around, raceNow, roomText } from "./around";

const LEFT_ALONE_MS = 3_600_000;

/** When the player last said "Not now" to each group, or was in its room. It ends when that room empties. */
const declined = stored<Record<string, number>>("localStorage", "declined_calls", {});

export function Call({ isWanted }: { isWanted: (group: string) => boolean }) {
  const groups = around().value?.groups ?? [];
  const declinedAt = declined.load();
  const call = groups.find(
    (group) =>
      roomText(group) &&
      !group.you_are_in &&
      Date.now() - (declinedAt[group.id] ?? 0) > LEFT_ALONE_MS &&
      isWanted(group.id),
  );

  useEffect(() => {
    for (const group of groups) {
      if (group.you_are_in) declined.save({ [group.id]: Date.now() });
      else if (declinedAt[group.id] && !roomText(group)) declined.save({ [group.id]: undefined });
    }
  }, [around().value]);

  // For a page in another tab.
  useEffect(() => {
    if (!call) return;
    const title = document.title;
    const calling = t("Friends are here! {title}", { title });
    document.title = calling;
    return () => {
      if (document.title === calling) document.title = title;
    };
  }, [Boolean(call)]);

  return (
    <div role="status">
      {call && (
        <div id="call" class="card">
          <div>
            <bdi class="name">{call.title}</bdi>
            <p class="here">{roomText(call)}</p>
          </div>
          <div class="row">
            <Button look="quiet" guarded onClick={() => declined.save({ [call.id]: Date.now() })}>
              {t("Not now")}
            </Button>
            <Button look="primary" guarded onClick={() => raceNow(call.id)}>
              {t("Join them")}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
