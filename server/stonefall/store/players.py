"""What is kept of each player."""

from stonefall.store import keys
from stonefall.store.pipe import Pipe


class Players:
    """An *occasion* names something that is attempted alone, such as `collection:pebble`."""

    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe

    async def note_seen(self, player: str, fingerprint: str) -> None:
        await self._pipe.call("SADD", keys.player(player, "seen"), fingerprint)

    async def seen(self, player: str) -> set[str]:
        return {seen.decode() for seen in await self._pipe.call("SMEMBERS", keys.player(player, "seen"))}

    async def attempts(self, player: str) -> dict[str, str]:
        """The room of the latest attempt at each occasion."""
        rooms = await self._pipe.call("HGETALL", keys.player(player, "attempts"))
        return {occasion.decode(): code.decode() for occasion, code in rooms.items()}

    async def begin_attempt(self, player: str, occasion: str, code: str, *, first: bool) -> str:
        """Gives the room that counts: of two first attempts at once, only one does."""
        key = keys.player(player, "attempts")
        await self._pipe.call("HSETNX" if first else "HSET", key, occasion, code)
        return str((await self._pipe.call("HGET", key, occasion)).decode())

    async def note_solved(self, player: str, occasion: str, time_ms: int | None) -> None:
        """With no time it was practice, which never replaces a record."""
        await self._pipe.call(
            "HSETNX" if time_ms is None else "HSET",
            keys.player(player, "solved"),
            occasion,
            "" if time_ms is None else time_ms,
        )

    async def solved(self, player: str) -> dict[str, int | None]:
        times = await self._pipe.call("HGETALL", keys.player(player, "solved"))
        return {occasion.decode(): int(time_ms) if time_ms else None for occasion, time_ms in times.items()}
