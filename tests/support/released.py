"""Checks a server against the answers that were kept beside a released format's backup."""

import json

from stonefall.features.leagues.service import Leagues
from stonefall.features.players.service import Players
from stonefall.store import keys


def kept_in(folder):
    return json.loads((folder / "answers.json").read_text())


def holds(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


async def all_logs_are_short(redis):
    return {await redis.type(key) for key in await redis.keys(keys.room_log("*"))} == {b"string"}


async def check_ratings(site, then, guest):
    """Every rating is as it was. The table is made from them, and no longer lists one of a single race."""
    await site.service(Leagues).fill()
    for row in then["top"]:
        profile = await site.service(Players).profile(row["player"])
        assert (profile.name, profile.rating, profile.rated_races) == (row["name"], row["rating"], 1)
    now = await site.get("/api/ratings", guest["token"])
    assert holds(now, {"players": 0, "top": [], "you": None, "races_until_listed": 4})


async def check_opens_whole(site, folder):
    kept = kept_in(folder)
    for path, then in kept["answers"].items():
        if path == "/api/ratings":
            await check_ratings(site, then, kept["guest"])
        elif path.endswith("results.csv") and folder.name == "format-2-club":
            # Its third player was left out in silence, and that is now stated.
            assert await site.get(path) == then + '"disqualified","Anonymous","","","",""\r\n'
        else:
            assert holds(await site.get(path, kept["guest"]["token"]), then), path
    for token, answers in kept.get("answers_by_token", {}).items():
        for path, then in answers.items():
            assert holds(await site.get(path, token), then), (token, path)
    for link, player in kept.get("recovery_links", {}).items():
        status, profile = await site.call("POST", "/api/me/recover", json={"token": link})
        assert (status, profile.get("id")) == (200 if player else 404, player)
    for code, then in kept.get("room_views", {}).items():
        assert holds((await site.visit(code)).room, then), code
    unfinished = await site.visit(kept["unfinished"], like=kept["guest"])
    await unfinished.seated()
    assert (await unfinished.stroke(action="undo"))["changes"] == [[0, 0]]
