import type { TournamentLists } from "wire";
import { rich, t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { OwnChartCard } from "../../parts/chart/own_chart";
import { TournamentList } from "../../parts/tournament/list";
import { NewGroup } from "./new_group";

export function ForOrganisers() {
  return (
    <>
      <Tournaments />
      <OwnChartCard first="race" />
    </>
  );
}

function Tournaments() {
  const lists = useLoad<TournamentLists>("/tournaments", { topic: "tournaments" });
  return (
    <div class="column">
      <NewGroup />
      <TournamentList title={t("Tournaments")} tournaments={lists.value?.public ?? []} />
      <p class="card">
        {rich(
          "Running a club evening or a weekend contest? <a>Make a tournament</a>, with one link and one table for everyone.",
          { a: (words) => <a href="/tournaments">{words}</a> },
        )}
      </p>
    </div>
  );
}
