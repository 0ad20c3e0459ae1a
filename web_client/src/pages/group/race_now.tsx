import type { GroupTable } from "wire";
import { t } from "../../lib/messages";
import { RaceButton } from "../../parts/friends/race_button";
import { WhoIsHere } from "../../parts/friends/who_is_here";

/** For the page's head. */
export function RaceNow({ group }: { group: GroupTable }) {
  return (
    <div id="race-now">
      <div role="status">
        <WhoIsHere group={group.id} otherwise={t("Nobody else is around just now.")} />
      </div>
      <RaceButton group={group.id} large />
    </div>
  );
}
