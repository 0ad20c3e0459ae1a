import { effect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { followTournament } from "../../parts/tournament/follower";
import { takeNewSeat } from "../../parts/tournament/seat";

/** Leads back to the tournament, and takes a player who is studying this replay to their next round. */
export function TournamentLink({ code }: { code: string }) {
  const follower = useMemo(() => followToNextSeat(code), [code]);
  useEffect(() => follower.stop, [follower]);
  return (
    <Button href={`/t/${code}`} dir="auto">
      {follower.status?.title ?? t("The tournament")}
    </Button>
  );
}

/** Outside any view, since a hidden tab has to follow too. */
function followToNextSeat(code: string) {
  const follower = followTournament(code, "replay");
  effect(() => {
    const { status } = follower;
    if (!status) return;
    const seat = takeNewSeat(follower);
    if (seat) location.assign(`/r/${seat}`);
    if (!status.you || status.window) follower.stop();
  });
  return follower;
}
