"""Who may print what, and what it costs them."""

import pytest

from stonefall.features.booklets import service
from stonefall.features.challenges.challenge import Gate
from stonefall.features.challenges.service import Challenges
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.generating import generate
from tests.support.challenges import info, start, take
from tests.support.charts import SMALL, built_in, chart_of
from tests.support.days import finish
from tests.support.links import begin, make_link, pasted
from tests.support.pdf import Pdf

OTHER = generate("stostone", "4x4", "easy", 7)


async def printed(site, guest, path, **body):
    """The PDF, or the code of the refusal."""
    headers = {"Authorization": f"Bearer {guest['token']}"} if guest else {}
    async with site.http.post(f"{site.url}/api{path}", json=body, headers=headers) as response:
        return Pdf(await response.read()) if response.ok else (await response.json())["code"]


async def is_practice(site, challenge, guest):
    return (await info(site, challenge, guest))["attempt"]["practice"]


async def test_a_maker_prints_a_set_whose_codes_lead_to_its_pages(site):
    first, maker = await make_link(site, title="First", author="Zoë")
    second, _ = await make_link(site, maker, write_chart_line(OTHER), title="Second")
    made = await site.post("/api/sets", maker["token"], title="Двое", challenges=[second, first])
    pdf = await printed(site, maker, f"/sets/{made['id']}/booklet", paper="letter")
    assert (pdf.title, pdf.sizes_mm()) == ("Двое", {(216, 279)})
    assert [title for title, _ in pdf.bookmarks] == ["Sto-stone", "1. Second", "2. First", "Solutions"]
    assert "First by Zoë" in pdf.text
    paths = [f"/set/{made['id']}", f"/challenge/{second}", f"/challenge/{first}"]
    assert pdf.qr_codes() == [site.url + path for path in paths]
    for path, title in zip(paths, ("Двое", "Second", "First"), strict=True):
        assert f"<title>{title}" in await site.get(path)

    reader = await site.post("/api/guests")
    assert await printed(site, reader, f"/sets/{made['id']}/booklet") == "at-stake"
    assert not await is_practice(site, first, reader)
    assert (await printed(site, reader, f"/sets/{made['id']}/booklet", as_hint=True)).title == "Двое"
    assert [await is_practice(site, each, reader) for each in (first, second)] == [True, True]
    empty = await site.post("/api/sets", maker["token"], title="None yet")
    assert await printed(site, maker, f"/sets/{empty['id']}/booklet") == "wrong-phase"


async def test_printing_ends_the_timing_of_an_attempt_and_costs_a_finisher_nothing(site, clock):
    challenge, _ = await make_link(site, title="Mine")
    path = f"/challenges/{challenge}/booklet"
    ana, ben = await take(site, clock, challenge, "Ana", 10), await start(site, challenge, "Ben")
    assert (await printed(site, vars(ana), path)).title == "Mine"
    assert await printed(site, None, path, as_hint=True) == "no-identity"
    assert await printed(site, vars(ben), path) == "at-stake"
    assert not await is_practice(site, challenge, vars(ben))
    assert (await printed(site, vars(ben), path, as_hint=True)).title == "Mine"
    assert await is_practice(site, challenge, vars(ben))


async def test_a_booklet_that_cannot_be_made_costs_no_attempt(site):
    (challenge, _), reader = await make_link(site, title="A \U0010fffd"), await site.post("/api/guests")
    assert await printed(site, reader, f"/challenges/{challenge}/booklet", as_hint=True) == "bad-chart"
    assert not await is_practice(site, challenge, reader)


async def test_a_gated_chart_prints_for_nobody_and_by_no_route(site):
    member, outsider = await site.post("/api/guests"), await site.post("/api/guests")

    class Doorman:
        async def inside(self, _gate):
            return [member["id"]]

    site.service(Challenges).gates["club"] = Doorman()
    await site.service(Challenges).open("week", OTHER, Gate("club", "ours", site.store.clock.now() + 10**7))
    assert await printed(site, outsider, "/challenges/week/booklet", as_hint=True) == "not-found"
    assert await printed(site, member, "/challenges/week/booklet", as_hint=True) == "wrong-phase"
    assert (
        await printed(site, outsider, "/booklets", text=write_chart_line(OTHER), as_hint=True)
        == "wrong-phase"
    )


async def test_a_pasted_chart_prints_with_a_code_that_plays_it(site):
    guest = await site.post("/api/guests")
    (code,) = (await printed(site, guest, "/booklets", text=SMALL.link)).qr_codes()
    assert code.startswith(f"{site.url}/play#")
    ana = await begin(site, await site.post("/api/guests"), pasted(code))
    await finish(site, ana)
    assert (
        await site.registry.state_of(ana.room["code"])
    ).race.chart.fingerprint() == SMALL.chart.fingerprint()


async def test_a_pasted_chart_is_refused_for_its_cause(site):
    guest = await site.post("/api/guests")
    assert await printed(site, guest, "/booklets", text=write_chart_line(built_in("karst")[1])) == "at-stake"
    assert await printed(site, guest, "/booklets", text="hello") == "bad-chart"
    assert (
        await printed(site, guest, "/booklets", text=write_chart_line(chart_of("aa aa", {"a": 3})))
        == "bad-chart"
    )
    assert await printed(site, guest, "/booklets", text=SMALL.link, paper="a0") == "bad-message"


@pytest.mark.slow
async def test_a_server_gets_the_font_for_a_title(site):
    challenge, maker = await make_link(site, title="หิน")
    assert "หิน" in (await printed(site, maker, f"/challenges/{challenge}/booklet")).texts[0]


async def test_an_address_has_a_limit(serve, monkeypatch):
    monkeypatch.setattr(service, "MOST_PER_HOUR", 1)
    site = await serve()
    answers = [await printed(site, await site.post("/api/guests"), "/booklets", text="") for _ in range(2)]
    assert answers == ["bad-chart", "too-fast"]
