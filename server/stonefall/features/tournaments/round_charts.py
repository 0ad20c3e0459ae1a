"""Turns a host's plans into rounds, and keeps each round's chart."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from stonefall.features.charts.service import Charts
from stonefall.features.tournaments.bodies import RoundPlan
from stonefall.features.tournaments.state import MOST_ROUNDS, Round
from stonefall.features.tournaments.store import TournamentStore
from stonefall.live.hooks import Hooks
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Pick
from stonefall.race.text import tidy
from stonefall.setter.batches import split_charts
from stonefall.web.bodies import BuiltInChart, ChartChoice, FreshChart, OwnChart

LONGEST_TITLE = 80
_OPTIONS = {"time_limit_s", "weight", "cut", "knockout"}


class RoundCharts:
    def __init__(self, store: TournamentStore, charts: Charts, hooks: Hooks) -> None:
        self._store, self._charts, self._hooks = store, charts, hooks

    async def planned(
        self,
        plans: Sequence[RoundPlan],
        existing: Sequence[Round],
        host: str | None,
        picks: Sequence[Pick] = (),
    ) -> tuple[list[Round], dict[str, Chart]]:
        """The rounds, and by their ids the charts that have to be kept for them."""
        known = {each.id: each for each in existing}
        choices = [(plan, _choices_in(plan)) for plan in plans]
        if (count := sum(len(each) for _, each in choices)) > max(MOST_ROUNDS, len(existing)):
            raise Refusal(
                "limit", f"A tournament has at most {MOST_ROUNDS} rounds, and this would be {count}."
            )
        rounds: list[Round] = []
        charts: dict[str, Chart] = {}
        for plan, each_choice in choices:
            if plan.id is not None and plan.id not in known:
                raise Refusal("wrong-phase", "Someone else has changed the rounds. Reload, and try again.")
            old = known.get(plan.id or "")
            for place, choice in enumerate(each_choice, 1):
                made = old
                if choice:
                    number = len(rounds) + 1
                    pick = (
                        picks[number - 1]
                        if picks
                        else await self._pick(choice, number, place, len(each_choice))
                    )
                    key = old.key if old else plan.key
                    made = _with_chart(old, pick, choice, host)
                    made = replace(made, own_key=key and (key if place == 1 else f"{key[:60]}.{made.id}"))
                    charts |= {made.id: pick.chart} if pick.chart else {}
                assert made is not None
                made = replace(made, **plan.model_dump(include=_OPTIONS, exclude_unset=True))
                if "title" in plan.model_fields_set:
                    made = replace(made, title=optional_text(plan.title, "round's title", LONGEST_TITLE))
                    self._hooks.screen.title(made.title)
                rounds.append(made if place == len(each_choice) else replace(made, cut=None))
        return rounds, charts

    async def of(self, code: str, played: Round) -> Chart:
        """A fresh chart is taken when it is first needed, and then stays."""
        if chart := await self._store.chart(code, played.id):
            return chart
        if played.billing.source != "fresh":
            raise Refusal("wrong-phase", "The programme has just changed. Try again.")
        return await self._store.fix_chart(
            code, played.id, await self._charts.chart_for(Pick(played.billing))
        )

    async def _pick(self, choice: ChartChoice, number: int, place: int, given: int) -> Pick:
        try:
            return await self._charts.pick_for(choice)
        except ChartError as error:
            refusal = Refusal("bad-chart", str(error))
        except Refusal as raised:
            refusal = raised
        among = f" (chart {place} of the {given} given)" * (given > 1)
        about = {"round": number, "chart": place, "charts": given, "reason": refusal.message}
        raise Refusal(refusal.code, f"Round {number}{among}: {refusal.message}", about)


def optional_text(text: str | None, what: str, longest: int) -> str | None:
    return tidy(text, what, longest) if text and not text.isspace() else None


def _choices_in(plan: RoundPlan) -> list[ChartChoice | None]:
    """None keeps the chart that the round has."""
    choice = OwnChart(source="text", text=plan.chart) if isinstance(plan.chart, str) else plan.chart
    if isinstance(choice, OwnChart):
        return [choice.model_copy(update={"text": text}) for text in split_charts(choice.text)]
    return [choice or (FreshChart(source="fresh") if plan.id is None else None)]


def _with_chart(old: Round | None, pick: Pick, choice: ChartChoice, host: str | None) -> Round:
    return replace(
        old or Round("", pick.billing),
        id=secrets.token_hex(6),
        billing=pick.billing,
        collection_id=choice.id if isinstance(choice, BuiltInChart) else None,
        suppliers=(host,) if pick.chart and host else (),
    )
