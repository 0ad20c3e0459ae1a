import { t } from "../../lib/messages";
import { Button } from "../controls/button";
import { nowIn, raceNow } from "./around";

/** Leads to a group's standing room. */
export function RaceButton({ group, large }: { group: string; large?: boolean }) {
  return (
    <Button look="primary" large={large} guarded onClick={() => raceNow(group)}>
      {nowIn(group)?.in_room.players.length ? t("Join them") : t("Race now")}
    </Button>
  );
}
