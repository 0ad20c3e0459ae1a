"""The standings as a spreadsheet, and as text for a chat. Pure."""

import csv
import io

from stonefall.features.tournaments.bodies import TournamentPage, TournamentRound
from stonefall.features.tournaments.standings import RoundCell
from stonefall.text import for_chat, for_spreadsheet

_MOST_IN_A_CHAT = 20


def as_csv(page: TournamentPage) -> str:
    """One row for each player, which in a team match ends with their team's result."""
    rounds = [] if page.is_closed else [each for each in page.rounds if _is_in_table(each, page)]
    names = [for_spreadsheet(each.name) for each in rounds]
    titles = ["Place", "Name", *(["Team"] if page.teams else []), "Points", "Tie-break seconds"]
    titles += (f"{name} {part}" for name in names for part in ("points", "seconds"))
    titles += ["Team place", "Team points", *(f"{name} team points" for name in names)] if page.teams else []
    teams = {
        row.team: [row.place, row.points, *(row.by_round[each.number - 1] for each in rounds)]
        for row in page.team_standings
    }
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(titles)
    for row in page.standings:
        team = [for_spreadsheet(page.teams[row.team - 1])] if row.team else []
        cells = (value for each in rounds for value in _values(row.cells[each.number - 1]))
        own = [row.place, for_spreadsheet(row.name), *team, row.points, row.time_ms / 1000, *cells]
        writer.writerow([*own, *teams.get(row.team or 0, ())])
    for each in page.disqualified:
        if each.changed_result:
            writer.writerow(["disqualified", for_spreadsheet(each.name), *[""] * (len(titles) - 2)])
    return text.getvalue()


def as_chat_text(page: TournamentPage, url: str) -> str:
    """No line begins with "1." or with a user's words, which Markdown could take for a list."""
    has_points = any(row.points for row in page.standings)
    is_final = page.phase == "finished" and not page.undecided
    lines = [
        f"{'Final standings' if is_final else 'Standings so far'}: {for_chat(page.title)}",
        *_final(page),
    ]
    lines += [
        f"{_ordinal(row.place)}: {for_chat(row.name)}, {_points(row.points)}" for row in page.team_standings
    ]
    lines += ["Players:"] if page.teams else []
    for row in page.standings[:_MOST_IN_A_CHAT]:
        minutes, seconds = divmod(row.time_ms // 1000, 60)
        score = f", {_points(row.points)} ({minutes}:{seconds:02})" if has_points else ""
        lines.append(f"{_ordinal(row.place)}: {for_chat(row.name)}{score}")
    if len(page.standings) > _MOST_IN_A_CHAT:
        lines.append(f"… and {len(page.standings) - _MOST_IN_A_CHAT} more")
    if page.bracket and has_points:
        lines.append("The knockout counts before the points.")
    if page.undecided:
        lines.append(f"Solves that await a verdict, and score nothing so far: {page.undecided}")
    return "\n".join([*lines, *disqualified_lines(page), url])


def disqualified_lines(page: TournamentPage) -> list[str]:
    """For a chat, if a disqualification has changed the result."""
    names = [for_chat(each.name) for each in page.disqualified if each.changed_result]
    more = f" and {len(names) - _MOST_IN_A_CHAT} more" if len(names) > _MOST_IN_A_CHAT else ""
    return (
        [f"Disqualified, which changed the result: {', '.join(names[:_MOST_IN_A_CHAT])}{more}"]
        if names
        else []
    )


def _final(page: TournamentPage) -> list[str]:
    match, *others = page.bracket[-1].matches if page.bracket else (None,)
    if others or not (match and match.winner and match.second):
        return []
    names = {each.player: for_chat(each.name) for each in page.entrants}
    loser = match.first if match.winner == match.second else match.second
    how = ", by disqualification" if match.by_disqualification else ""
    return [f"Final: {names[match.winner]} beat {names[loser]}{how}"]


def _ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def _is_in_table(played: TournamentRound, page: TournamentPage) -> bool:
    return played.state == ("ahead" if page.window else "ended")


def _values(cell: RoundCell | None) -> tuple[int | str, float | str]:
    if cell is None:
        return "", ""
    return cell.points, cell.status if cell.time_ms is None else cell.time_ms / 1000


def _points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"
