import "./bracket.css";
import type { BracketMatch, TournamentPage } from "wire";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { Name } from "../people/name";
import { bracketRounds } from "./standings";

interface BracketProps {
  page: TournamentPage;
  you?: string;
  /** Rounds with more matches are left out. */
  mostMatches?: number;
}

/** A column for each knockout round. It is drawn in em, so the font size of its place scales it. */
export function Bracket({ page, you, mostMatches = Infinity }: BracketProps) {
  const rounds = bracketRounds(page).filter(({ matches }) => matches.length <= mostMatches);
  if (!rounds.length) return null;
  const names = new Map(page.entrants.map(({ player, name }) => [player, name]));
  const struck = new Set(page.disqualified.map(({ player }) => player));
  const cells = new Map(page.standings.map((row) => [row.player, row.cells]));

  function side(match: BracketMatch | null, which: "first" | "second", round: number) {
    const player = match?.[which];
    if (!player) return <p class="bracket-open">{match ? t("Bye") : t("To come")}</p>;
    const time = cells.get(player)?.[round - 1]?.time_ms ?? null;
    const result = match.winner ? (match.winner === player ? "won" : "lost") : undefined;
    return (
      <p data-result={result} data-own={player === you || undefined}>
        <Name name={names.get(player) ?? ""} />
        {result === "won" && <span class="unseen"> {t("wins")} </span>}
        {time !== null && <span class="time">{exactTime(time)}</span>}
        {struck.has(player) && <span class="time">{t("Disqualified")}</span>}
      </p>
    );
  }

  return (
    <div class="bracket" style={{ "--rounds": rounds.length, "--matches": rounds[0].matches.length }}>
      {rounds.map(({ round, name, matches }) => (
        <div key={round}>
          <h3>
            <Name name={name} />
          </h3>
          <ol>
            {matches.map((match, index) => (
              <li key={index}>
                <div class="bracket-match">
                  {side(match, "first", round)}
                  {side(match, "second", round)}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
