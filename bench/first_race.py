"""Times a new server's first visitor, who presses Quick race and nothing else, up to a playable board."""

import argparse
import asyncio
import sys

import aiohttp

from bench.first_board import browser_for, deployed, seconds_to_board, spread


async def main(runs: int) -> None:
    seconds = []
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        for _ in range(runs):
            async with deployed(sys.executable, http) as site, browser_for(site) as browser:
                seconds.append(await seconds_to_board(browser, site.url, ("Quick race",)))
    print(f"Racing from a new server's home page: {spread(seconds)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    asyncio.run(main(parser.parse_args().runs))
