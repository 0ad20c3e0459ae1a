"""A published chart, its corrections and its comments, over the wire."""

from tests.support.charts import SMALL, Known, chart_of

FIXED = Known(chart_of("abbb accb dddd dddd", {"a": 2, "b": 1, "c": 1}), SMALL.rows)
"""`SMALL` with one more clue."""
MIRRORED = Known(chart_of("bbba bcca dddd dddd", {"a": 2, "c": 1}), "#..# .#.# ..#. ###.")


async def publish(site, known=SMALL, maker=None):
    maker = maker or await site.post("/api/guests")
    return (await site.post("/api/challenges", maker["token"], chart=known.link))["id"], maker


async def correct(site, challenge, maker, known=FIXED, **body):
    return await site.post(f"/api/challenges/{challenge}/revisions", maker["token"], text=known.link, **body)


async def comment(site, challenge, bot, **body):
    return await site.post(f"/api/challenges/{challenge}/comments", bot.token, **body)


async def refusal(site, path, token, **body):
    """Its code. With a body, the request is a POST."""
    status, answer = await site.call("POST" if body else "GET", f"/api/{path}", token, json=body or None)
    assert 400 <= status < 500, answer
    return answer["code"]
