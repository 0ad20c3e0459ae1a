"""A worker that dies says nothing about the chart, so nothing is concluded from it or remembered."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from stonefall.features.analysis.service import Analyses
from stonefall.features.charts.service import Charts
from stonefall.features.opponents.service import Opponents
from stonefall.jobs.pool import WorkerDied
from stonefall.puzzle.marks import UNDECIDED
from stonefall.setter.solving import verify
from tests.support import bad_jobs
from tests.support.charts import SMALL, chart_of
from tests.support.scripts import planted_race


@contextmanager
def killed_once(lane):
    run, jobs = lane.run, [bad_jobs.dying]
    with patch.object(lane, "run", lambda job, *arguments: run(jobs.pop() if jobs else job, *arguments)):
        yield
    assert not jobs


async def test_a_pasted_chart_is_not_taken_for_one_that_is_too_hard_to_verify(site):
    with killed_once(site.service(Charts)._verifying):
        status, answer = await site.call("POST", "/api/rooms", json={"chart": SMALL.link})
    assert (status, answer["code"]) == (503, "unavailable")
    assert (await site.post("/api/rooms", chart=SMALL.link))["caveat"] is None


async def test_nor_too_hard_for_a_hint_or_for_the_computers(site):
    charts, hooks = site.service(Charts), site.engine.hooks
    with killed_once(charts._searching), pytest.raises(WorkerDied):
        await charts.hint(chart_of("aa aa"), (UNDECIDED,) * 4)
    with killed_once(site.service(Opponents)._planners), pytest.raises(WorkerDied):
        await hooks.plan_opponents(verify(SMALL.chart), (1,))


async def test_a_workload_is_found_at_the_next_try(site):
    find, chart = site.engine.hooks.find_workload, verify(SMALL.chart)
    with killed_once(site.service(Analyses).workload_finders), pytest.raises(WorkerDied):
        await find(chart)
    assert await find(chart)


async def test_par_and_a_stalls_step_are_found_at_the_next_try(site, clock):
    race, analyses = await planted_race(site, clock), site.service(Analyses)
    path, token = f"/api/rooms/{race.code}/1", race.ana.token
    for part, lane in (("pace", analyses.par_setters), ("analysis", analyses.reviewers)):
        with killed_once(lane):
            assert (await site.call("GET", f"{path}/{part}", token))[0] == 503
    assert (await site.get(f"{path}/pace", token))["verdict"]
    assert any(stall["step"] for stall in (await site.get(f"{path}/analysis", token))["review"]["stalls"])
