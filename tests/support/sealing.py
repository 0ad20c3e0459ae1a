"""Looking into logs and sealed rounds."""

from stonefall.live.history import history
from stonefall.store import keys
from tests.support.waiting import eventually


async def whole_log(site, code):
    """As text, with what its checkpoint has compressed."""
    return str([events async for _, events in history(site.store, code)])


async def sealed(site, code, round_number=1):
    """Waits until the round is sealed and its log is short."""

    async def done():
        call = site.store.pipeline.call
        return (
            await call("HEXISTS", keys.room_rounds(code), round_number)
            and await call("TYPE", keys.room_log(code)) == b"string"
        )

    await eventually(done)
