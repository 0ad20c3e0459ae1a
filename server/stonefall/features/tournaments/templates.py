"""Programmes that need no preparing. Their charts are fresh, so the organiser can race too."""

from typing import Any

from stonefall.features.tournaments.bodies import (
    NewTournament,
    RoundPlan,
    TournamentTemplate,
    TournamentTemplates,
    WindowPlan,
)
from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.web.bodies import FreshChart

_CONTEST_DAYS = 3


def templates(now: int) -> TournamentTemplates:
    warm_up = _round("4x4", "easy", 3, weight=0)
    first, second = _round("6x6", "easy", 5), _round("6x6", "medium", 8)
    contest = tuple(
        RoundPlan(chart=FreshChart(source="fresh", genre=genre.id, difficulty=grade), weight=points)
        for genre in GENRES.values()
        if genre is not MAIN_GENRE
        for grade, points in (("easy", 10), ("medium", 25))
    )
    window = WindowPlan(closes_at=now + _CONTEST_DAYS * 86_400_000, duration_s=90 * 60)
    offered = {
        "evening": (
            "A warm-up, three rounds for points, then a knockout for the top four. About an hour.",
            NewTournament(
                title="Puzzle evening",
                rounds=(
                    warm_up,
                    first,
                    second,
                    _round("8x8", "medium", 12, weight=2, cut=4),
                    _round("6x6", "medium", 8, knockout=True),
                    _round("8x8", "medium", 12, knockout=True),
                ),
            ),
        ),
        "teams": (
            "Two teams of any size race a warm-up and three rounds. About half an hour.",
            NewTournament(
                title="Team match",
                teams=("Flint", "Slate"),
                rounds=(warm_up, first, second, _round("8x8", "medium", 12)),
            ),
        ),
        "knockout": (
            "One round sets the seeds. Then it is one against one, with as many rounds as the field needs.",
            NewTournament(
                title="Knockout",
                rounds=(
                    first,
                    _round("6x6", "medium", 8, knockout=True),
                    _round("8x8", "medium", 12, knockout=True),
                ),
            ),
        ),
        "kaleidoscope": (
            f"Open for {_CONTEST_DAYS} days. You get 90 minutes for two charts of each Kaleidoscope genre.",
            NewTournament(title="Kaleidoscope contest", rounds=contest, window=window),
        ),
    }
    return TournamentTemplates(
        templates=tuple(
            TournamentTemplate(id=key, summary=summary, tournament=plan)
            for key, (summary, plan) in offered.items()
        )
    )


def _round(size: str, difficulty: str, minutes: int, **options: Any) -> RoundPlan:
    chart = FreshChart(source="fresh", size=size, difficulty=difficulty)
    return RoundPlan(chart=chart, time_limit_s=60 * minutes, **options)
