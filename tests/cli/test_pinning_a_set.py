import asyncio

from tests.support.sets import OwnSet


async def test_pin_batch_takes_a_sets_address(stonefall, site, redis_url):
    async def pin(address, *more):
        arguments = ("daily", "pin-batch", address, "--first", "2999-01-01", *more, "--redis-url", redis_url)
        return await asyncio.to_thread(stonefall, *arguments)

    own = await OwnSet.create(site, "A", "B")
    address = (await own.info())["url"]
    assert "leave out --author" in (await pin(address, "--author", "Ben")).stderr
    assert "no set at this link" in (await pin(f"{address}x")).stderr
    assert (await pin(address)).stdout == "2999-01-01 daily pinned\n2999-01-02 daily pinned\n"
    assert await own.closed() == [True, True]
