"""Steps that make a set."""

from bench.walk.scene import Scene, Values, new_chart, newcomer, once

_CHARTS = 4
"""At the small scale. Ten times that is a set's limit."""


async def new_set(scene: Scene) -> Values:
    """Of a new player, with charts that nobody has had."""
    who = (await newcomer(scene))["who"]
    made = await scene.post("/api/sets", who, title="Winter")
    links = [(await new_chart(scene))["chart"] for _ in range(_CHARTS * scene.scale)]
    full = await scene.post(f"/api/sets/{made['id']}/add", who, chart="\n".join(links))
    return {"who": who, "id": made["id"], "member": full["charts"][0]["id"]}


@once
async def a_set(scene: Scene) -> Values:
    return await new_set(scene)


async def empty_set(scene: Scene) -> Values:
    who = (await newcomer(scene))["who"]
    return {"who": who, "id": (await scene.post("/api/sets", who, title="Thaw"))["id"]}
