import { useState } from "preact/hooks";
import type { LoggedRuling, TournamentEntrant, TournamentPage, TournamentStatus } from "wire";
import { momentText } from "../../lib/dates";
import { folded, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { TextField } from "../../parts/controls/form";
import { openDialog } from "../../parts/dialog/dialog";
import type { Follower } from "../../parts/tournament/follower";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import type { Desk } from "./desk";
import { type Ruling, rulingsFor, tagsOf } from "./entrants";
import { Fold } from "./forms";
import { Disqualify, Move, Remove, Team } from "./rulings";
import { Tagged } from "./tagged";

const SEARCH_FROM = 10;
const DIALOGS = { team: Team, move: Move, remove: Remove, disqualify: Disqualify };
/** A button's words, and the same for someone who does not see its row. */
const BUTTONS: Record<Ruling, (name: string) => [string, string]> = {
  team: (name) => [t("Team"), t("Team {name}", { name })],
  move: (name) => [t("Move"), t("Move {name}", { name })],
  remove: (name) => [t("Remove"), t("Remove {name}", { name })],
  readmit: (name) => [t("Readmit"), t("Readmit {name}", { name })],
  disqualify: (name) => [t("Disqualify"), t("Disqualify {name}", { name })],
};

export function Players({ desk: { follower, programme }, status }: { desk: Desk; status: TournamentStatus }) {
  const { log } = programme.value;
  return (
    <Fold title={t("Players")} tag={status.players}>
      {follower.page && <Entrants follower={follower} page={follower.page} />}
      {log.length > 0 && (
        <details>
          <summary>{t("Log of changes")}</summary>
          <WorkList label={t("Changes, the latest first")} items={log} itemKey={({ at }) => at} scrolls>
            {(line) => (
              <WorkRow actions={<span class="muted">{momentText(line.at, status.now)}</span>}>
                {logText(line)}
              </WorkRow>
            )}
          </WorkList>
        </details>
      )}
    </Fold>
  );
}

function Entrants({ follower, page }: { follower: Follower; page: TournamentPage }) {
  const [search, setSearch] = useState("");
  const wanted = folded(search.trim());

  function rule(ruling: Ruling, entrant: TournamentEntrant) {
    if (ruling === "readmit") return follower.act(ruling, { player: entrant.player });
    const Ask = DIALOGS[ruling];
    openDialog((close) => <Ask follower={follower} page={page} entrant={entrant} close={() => close()} />);
  }

  return (
    <>
      {(page.entrants.length >= SEARCH_FROM || search) && (
        <TextField label={t("Find a player")} type="search" value={search} onChange={setSearch} />
      )}
      <WorkList
        label={t("Players")}
        items={page.entrants.filter(({ name }) => folded(name).includes(wanted))}
        itemKey={({ player }) => player}
        empty={wanted ? t("No name matches.") : t("Nobody has entered yet.")}
        scrolls
      >
        {(entrant) => (
          <WorkRow
            actions={rulingsFor(entrant, page).map((ruling) => {
              const [words, label] = BUTTONS[ruling](entrant.name);
              return (
                <Button key={ruling} look="link" aria-label={label} onClick={() => rule(ruling, entrant)}>
                  {words}
                </Button>
              );
            })}
          >
            <Tagged name={entrant.name} tags={tagsOf(entrant, page.teams)} />
          </WorkRow>
        )}
      </WorkList>
    </>
  );
}

function logText({ host, act, name }: LoggedRuling) {
  const names = { host: isolated(host.name), name: isolated(name) };
  return {
    removed: t("{host} removed {name}", names),
    disqualified: t("{host} disqualified {name}", names),
    readmitted: t("{host} readmitted {name}", names),
    moved: t("{host} moved the entry of {name}", names),
    "changed-team": t("{host} changed the team of {name}", names),
  }[act];
}
