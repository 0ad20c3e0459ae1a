"""The posts' text. Users' words go through `for_chat`, never begin a line, and stay out of titles. Pure."""

from collections.abc import Mapping, Sequence
from datetime import date

from yarl import URL

from stonefall.features.daily.schedule import Track
from stonefall.features.ranking.leaderboard import Leaderboard
from stonefall.features.tournaments.bodies import TournamentPage
from stonefall.features.tournaments.exports import disqualified_lines
from stonefall.features.tournaments.state import Tournament
from stonefall.genres import GENRES
from stonefall.jobs.posting import Post
from stonefall.race.state.pick import Billing
from stonefall.settings import Settings
from stonefall.text import for_chat

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_ON_A_PODIUM = 6
_TRACK_NAMES: dict[Track, str] = {"daily": "The daily", "variety": "The variety daily"}


class Wording:
    def __init__(self, settings: Settings) -> None:
        self._site, self._origin = for_chat(settings.site_name), (settings.public_url or "").rstrip("/")

    def test(self) -> Post:
        return self._post("a test", "Announcements will arrive here.", self._origin)

    def queue_waits(self) -> Post:
        """Players read it too, so it tells nothing of who or what."""
        return self._post(
            "a note for its operators", "Something is waiting in the console.", f"{self._origin}/admin"
        )

    def new_day(self, day: date, billings: Mapping[Track, Billing]) -> Post:
        lines = []
        for track, billing in billings.items():
            facts = (GENRES[billing.genre].name, billing.size.replace("x", "×"), billing.difficulty)
            lines += [f"{_TRACK_NAMES[track]}: {', '.join(filter(None, facts))}", self._daily_url(track)]
        return self._post(f"the puzzles for {_day_text(day)}", *lines)

    def podium(self, day: date, tables: Mapping[Track, Leaderboard]) -> Post | None:
        lines = []
        for track, table in tables.items():
            if rows := table.top:
                places = [(row.rank, f"{for_chat(row.name)}, {_time_text(row.time_ms)}") for row in rows]
                lines += [f"{_TRACK_NAMES[track]}:", *_medals(places)]
                if table.left_out.disqualified or table.left_out.removed:
                    lines.append("An operator has changed this table.")
        return self._post(f"the fastest of {_day_text(day)}", *lines) if lines else None

    def tournament_start(self, tournament: Tournament) -> Post:
        lead = "Open now" if tournament.heading.window else "Under way"
        title, url = for_chat(tournament.heading.title), f"{self._origin}/t/{tournament.code}"
        return self._post("a tournament has begun", f"{lead}: {title}", url)

    def tournament_result(self, page: TournamentPage) -> Post:
        teams = [(row.place, f"Team {for_chat(row.name)}") for row in page.team_standings if row.points]
        # Those who solved nothing are level, and have won nothing.
        solvers = (row for row in page.standings if any(cell and cell.time_ms for cell in row.cells))
        players = _medals([(row.place, for_chat(row.name)) for row in solvers])
        return self._post(
            "a tournament's result",
            f"Finished: {for_chat(page.title)}",
            *_medals(teams),
            *players,
            *disqualified_lines(page),
            f"{self._origin}/t/{page.code}",
        )

    def _daily_url(self, track: Track) -> str:
        return f"{self._origin}/daily" + ("" if track == "daily" else f"?track={track}")

    def _post(self, about: str, *lines: str) -> Post:
        return Post(URL(self._origin).raw_host or "", f"{self._site}: {about}", "\n".join(lines))


def _medals(places: Sequence[tuple[int, str]]) -> list[str]:
    return [f"{_MEDALS[place]} {text}" for place, text in places if place in _MEDALS][:_MOST_ON_A_PODIUM]


def _day_text(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def _time_text(ms: int) -> str:
    minutes, tenths = divmod(ms // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"
