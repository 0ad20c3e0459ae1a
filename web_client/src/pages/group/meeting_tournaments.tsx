// The tournaments and contests that are for this group's members only.

import type { GroupTable, GroupTournaments as Listed } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { TournamentList } from "../../parts/tournament/list";

export function GroupTournaments({ group }: { group: GroupTable }) {
  const { value } = useLoad<Listed>(`/groups/${group.id}/tournaments`, {
    topic: `group-tournaments:${group.id}`,
  });
  if (!value) return null;
  return (
    <TournamentList title={t("Tournaments")} tournaments={value.tournaments}>
      {!value.tournaments.length && (
        <p class="muted">{t("Hold a puzzle evening or a weekend contest that only members can enter.")}</p>
      )}
      <div class="row">
        <Button href={`/tournaments?group=${group.id}`}>{t("New tournament")}</Button>
      </div>
    </TournamentList>
  );
}
