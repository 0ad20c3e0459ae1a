"""The standings as a spreadsheet, and as text for a chat. Pure."""

import csv
import io

from stonefall.features.tournaments.bodies import TournamentPage, TournamentRound
from stonefall.features.tournaments.standings import RoundCell
from stonefall.text import for_chat, for_spreadsheet

_MOST_IN_A_CHAT = 20


def as_csv(page: TournamentPage) -> str:
    rounds = [] if page.is_closed else [each for each in page.rounds if _is_in_table(each, page)]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    titles = (f"{for_spreadsheet(each.name)} {part}" for each in rounds for part in ("points", "seconds"))
    writer.writerow(
        ["Place", "Name", *(["Team"] if page.teams else []), "Points", "Tie-break seconds", *titles]
    )
    for row in page.standings:
        team = [for_spreadsheet(page.teams[row.team - 1])] if row.team else []
        cells = (value for each in rounds for value in _values(row.cells[each.number - 1]))
        writer.writerow([row.place, for_spreadsheet(row.name), *team, row.points, row.time_ms / 1000, *cells])
    return text.getvalue()


def as_chat_text(page: TournamentPage, url: str) -> str:
    has_points = any(row.points for row in page.standings)
    is_final = page.phase == "finished" and not page.undecided
    lines = [f"{for_chat(page.title)}: {'final standings' if is_final else 'standings so far'}"]
    lines += [f"{row.place}. {for_chat(row.name)}, {_points(row.points)}" for row in page.team_standings]
    lines += ["Players:"] if page.teams else []
    for row in page.standings[:_MOST_IN_A_CHAT]:
        minutes, seconds = divmod(row.time_ms // 1000, 60)
        score = f", {_points(row.points)} ({minutes}:{seconds:02})" if has_points else ""
        lines.append(f"{row.place}. {for_chat(row.name)}{score}")
    if len(page.standings) > _MOST_IN_A_CHAT:
        lines.append(f"… and {len(page.standings) - _MOST_IN_A_CHAT} more")
    if page.undecided:
        lines.append(f"Solves that await a verdict, and score nothing so far: {page.undecided}")
    return "\n".join([*lines, url])


def _is_in_table(played: TournamentRound, page: TournamentPage) -> bool:
    return played.state == ("ahead" if page.window else "ended")


def _values(cell: RoundCell | None) -> tuple[int | str, float | str]:
    if cell is None:
        return "", ""
    return cell.points, cell.status if cell.time_ms is None else cell.time_ms / 1000


def _points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"
