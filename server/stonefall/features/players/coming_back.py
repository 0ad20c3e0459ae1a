"""Makes a device a player whom it has proved to be, and brings along what it played before."""

from aiohttp import web

from stonefall.features.players.bodies import EarlierPlayer, Returned
from stonefall.features.players.service import Players
from stonefall.features.players.user_agents import device_label
from stonefall.lookalikes import likeness
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.living import earlier_ids, holding_present
from stonefall.web.identity import bearer_token, keep_guest, let_go, player_id, player_of, secret_of
from stonefall.web.json_io import json_answer
from stonefall.web.services import ENGINE, service_of
from stonefall.web.throttle import throttle_writes

_OFFER_MS = 3_600_000


async def come_back(
    request: web.Request, player: str, *, by_link: bool = False, keeps_secret: bool = True
) -> web.Response:
    """Anyone can send a link, so with `by_link` no game is merged unasked.

    With `keeps_secret`, a device that is this player already gets no new secret.
    """
    players, pipeline = service_of(request, Players), request.app[ENGINE].store.pipeline
    earlier, earlier_secret = player_of(request), secret_of(request)
    if earlier_secret and earlier == player and keeps_secret:
        return await _answer(request, player, earlier_secret)
    throttle_writes(request)
    async with holding_present(pipeline, [player]) as present:
        if present.get(player) != player:
            raise Refusal("not-found", "That profile no longer exists.")
        secret = await players.devices.add(player, device_label(request.headers.get("User-Agent", "")))
    if not (earlier and earlier_secret and earlier != player and await players.has_anything(earlier)):
        return await _answer(request, player, secret)
    name, games = await players.store.name(earlier), await players.store.count_games(earlier)
    is_sanctioned = await players.is_sanctioned(earlier)
    if (
        is_sanctioned
        or bearer_token(request)
        or (by_link and await players.store.tenure.is_kept(earlier))
        or await _looks_like_another(players, earlier, player)
    ):
        offer = f"{player_id(earlier_secret)} {earlier}"
        await pipeline.call("SET", _offer_key(secret), offer, "PX", _OFFER_MS)
        offered = EarlierPlayer(name=name, games=games, is_sanctioned=is_sanctioned)
        return await _answer(request, player, secret, earlier=offered)
    await let_go(request)
    is_merged = await players.merging.merge(earlier, player)
    return await _answer(request, player, secret, merged=is_merged and games > 0)


async def merge_as_offered(request: web.Request, player: str, secret: str) -> web.Response:
    """It can be asked again, if the answer was lost."""
    store = request.app[ENGINE].store
    offer = await store.pipeline.call("GET", _offer_key(secret))
    credential, _, earlier = (offer or b"").decode().partition(" ")
    await let_go(request)
    # A device that has been signed out since may take nothing along.
    if not offer or not (
        await service_of(request, Players).merging.merge(earlier, player)
        if await store.credentials.player_of(credential) == earlier
        else earlier in await earlier_ids(store.pipeline, player)
    ):
        raise Refusal("not-found", "This device has no earlier games to add. The offer lasts an hour.")
    return await _answer(request, player, secret, merged=True)


async def _looks_like_another(players: Players, earlier: str, player: str) -> bool:
    """Someone has looked after a profile that has a list of devices, and a merge would sign those out."""
    names = await players.store.names([earlier, player])
    return len(set(map(likeness, names.values()))) > 1 or bool(await players.devices.listed(earlier))


async def _answer(
    request: web.Request, player: str, secret: str, merged: bool = False, earlier: EarlierPlayer | None = None
) -> web.Response:
    profile = await service_of(request, Players).profile(player)
    response = json_answer(Returned(**dict(profile), merged=merged, earlier=earlier))
    keep_guest(request, response, secret)
    return response


def _offer_key(secret: str) -> str:
    return keys.player(player_id(secret), "may-merge")
