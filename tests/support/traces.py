"""What is left of a deleted player."""

import asyncio
import zlib
from contextlib import suppress
from itertools import chain

from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable
from tests.support.sealing import whole_log


async def keys_of(redis, player):
    """All but the tombstone."""
    return sorted({key.decode() for key in await redis.keys(f"*{player}*")} - {keys.tombstone(player)})


async def all_that_is_stored(site, redis):
    """Each key's content as text, with what is compressed, and with each round that has left Redis."""
    found = {}
    for key in (name.decode() for name in await redis.keys()):
        if key.endswith("}:log") and key.startswith("sf:{"):
            found[key] = await whole_log(site, keys.code_in(key))
            continue
        values = await _values(redis, key)
        if key.endswith("}:rounds"):
            rounds = [field.decode() for field in await redis.hkeys(key) if field.isdigit()]
            values += [await site.store.rounds.get(keys.code_in(key), number) or b"" for number in rounds]
        found[key] = " ".join(map(inflated, values))
    return found


def inflated(value):
    with suppress(zlib.error):
        value = zlib.decompress(value)
    return value.decode(errors="replace")


async def _values(redis, key):
    match await redis.type(key):
        case b"hash":
            return list(chain.from_iterable((await redis.hgetall(key)).items()))
        case b"set":
            return list(await redis.smembers(key))
        case b"zset":
            return await redis.zrange(key, 0, -1)
        case b"list":
            return await redis.lrange(key, 0, -1)
    return [await redis.get(key) or b""]


class Gate:
    """Lets a server send so many commands to Redis, and keeps back the rest, as if it had been paused."""

    def __init__(self, site, commands, counted):
        """Only commands for which `counted` is true use up the allowance."""
        self.reached = asyncio.Event()
        self._pipeline, self._send = site.store.pipeline, site.store.pipeline.send
        self._left, self._counted, self._kept_back = commands, counted, []
        self._pipeline.send = self._pass

    def _pass(self, node, command, *rest):
        self._left -= self._counted(command)
        if self._left >= 0:
            return self._send(node, command, *rest)
        self.reached.set()
        return self._kept_back.append((node, command, *rest))

    def open(self):
        self._pipeline.send = self._send
        for call in self._kept_back:
            self._send(*call)

    def cut_off(self):
        """To Redis, the process has died."""
        self._send = lambda _node, _command, answer, *_: asyncio.get_running_loop().call_soon(
            answer, StoreUnavailable("Redis is not available: this server is cut off")
        )
        self.open()
