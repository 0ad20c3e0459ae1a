import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TournamentPage } from "wire";
import { folded } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Name, Pebble } from "../../parts/people/name";
import { share } from "../../parts/sharing/share";
import { Bracket } from "../../parts/tournament/bracket";
import { roundsInTable } from "../../parts/tournament/standings";
import { playersText } from "../../parts/tournament/words";
import { scoringText, tableNotes } from "./notes";
import { PlayerTable, ROWS_AT_FIRST, TeamTable } from "./standings_table";
import { code, follower, ownPlayer, ownTeam } from "./state";

/** Who is in, and how they stand. */
export function Tables({ page }: { page: TournamentPage }) {
  const hasTable = (page.window ? page.standings : roundsInTable(page)).length > 0;
  return (
    <>
      {page.bracket.length > 0 && (
        <section class="card stack knockout">
          <h2>{t("Knockout")}</h2>
          <Sideways label={t("Knockout")}>
            <Bracket page={page} you={ownPlayer.value} />
          </Sideways>
        </section>
      )}
      {hasTable && page.teams.length > 0 && <Teams page={page} />}
      {hasTable && <Standings page={page} />}
      <Field page={page} hasTable={hasTable} />
    </>
  );
}

function Sideways({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it scrolls, and is no form
    <div class="sideways" tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  );
}

function Teams({ page }: { page: TournamentPage }) {
  return (
    <section class="card stack">
      <h2>{t("Teams")}</h2>
      <Sideways label={t("Teams")}>
        <TeamTable page={page} own={ownTeam.value} />
      </Sideways>
      <p class="muted">
        {sentences(
          t(
            "In each round a team gets the share of its duels with other teams' players that it won, of 100, times the round's weight.",
          ),
          page.team_standings.some((team) => team.exact_points) &&
            t("Points are shown rounded, and places go by the exact ones."),
        )}
      </p>
    </section>
  );
}

function Standings({ page }: { page: TournamentPage }) {
  const [typed, setTyped] = useState("");
  const isLong = page.ranked > ROWS_AT_FIRST;
  const isWhole = page.standings.length === page.ranked;
  const wanted = isLong ? folded(typed.trim()) : "";
  const rows = wanted ? page.standings.filter(({ name }) => folded(name).includes(wanted)) : page.standings;
  const title = page.phase === "finished" && !page.undecided ? t("Final standings") : t("Standings so far");
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{title}</h2>
        {isLong && (
          <input
            type="search"
            class="find"
            aria-label={t("Find a player")}
            placeholder={t("Find a player")}
            autocomplete="off"
            dir="auto"
            value={typed}
            onFocus={follower.fetchWholePage}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
      </div>
      <Sideways label={title}>
        <PlayerTable
          page={page}
          rows={rows}
          you={ownPlayer.value}
          empty={wanted && (isWhole ? t("Nobody has such a name.") : t("Looking…"))}
          fetchRest={wanted ? undefined : follower.fetchWholePage}
        />
      </Sideways>
      <p class="muted">{tableNotes(page)}</p>
      {!page.window && (
        <details>
          <summary>{t("How the scores are counted")}</summary>
          <p class="muted">{scoringText(page)}</p>
        </details>
      )}
      <div class="row">
        <Button onClick={() => share(standingsAsText(), t("The standings are copied."))}>
          {t("Copy as text")}
        </Button>
        <Button href={`/api/tournaments/${code}/results.csv`} download="">
          {t("Save as CSV")}
        </Button>
      </div>
    </section>
  );
}

async function standingsAsText() {
  const answer = await fetch(`/api/tournaments/${code}/results.txt`).catch(() => null);
  if (!answer?.ok) throw new Error(t("The server cannot be reached. Try again in a moment."));
  return answer.text();
}

/** Those who have entered and are not in the table. */
function Field({
  page: { entrants, standings, teams, phase, present, unranked },
  hasTable,
}: {
  page: TournamentPage;
  hasTable: boolean;
}) {
  const inTable = new Set(hasTable ? standings.map(({ player }) => player) : []);
  const others = entrants.filter(({ player, presence }) => presence === "in" && !inTable.has(player));
  const count = hasTable ? unranked : present;
  if (!count) return null;
  const rest = phase === "finished" ? t("Did not start") : t("Not started yet");
  const title = inTable.size ? rest : playersText(count);
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul class="field-list" tabIndex={0} aria-label={title}>
        {others.map(({ player, name, team }) => (
          <li key={player}>
            <Pebble player={player} />
            <Name name={name} />
            {team ? <bdi class="muted">{teams[team - 1]}</bdi> : null}
          </li>
        ))}
      </ul>
      {others.length < count && (
        <Button look="link" onClick={follower.fetchWholePage}>
          {t("Show all {count}", { count })}
        </Button>
      )}
    </section>
  );
}
