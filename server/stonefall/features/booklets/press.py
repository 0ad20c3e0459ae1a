"""Typesets booklets in workers of their own, and fetches a font when one is first needed."""

import asyncio

from stonefall.jobs.workers import Workers
from stonefall.race.refusal import Refusal
from stonefall.setter.booklet.contents import Booklet
from stonefall.setter.booklet.fonts import MissingFont, install_for
from stonefall.setter.booklet.pdf import write_pdf

_TYPESETTING_S = 60
_FETCHING_S = 900


class Press:
    def __init__(self) -> None:
        self._typesetting, self._fetching = Workers(1, _TYPESETTING_S), Workers(1, _FETCHING_S)
        self._fetches: dict[str, asyncio.Task[None]] = {}

    async def pdf_of(self, booklet: Booklet) -> bytes:
        try:
            while True:
                try:
                    return await self._typesetting.run(write_pdf, booklet)
                except MissingFont as missing:
                    await self._fetch_for(missing)
        except TimeoutError:
            raise Refusal("unavailable", "This booklet took too long to make. Try again later.") from None

    async def _fetch_for(self, missing: MissingFont) -> None:
        """It goes on if the caller leaves, so that their next try finds the font there."""
        package = missing.package
        if package is None:
            raise missing
        if package not in self._fetches or self._fetches[package].done():
            self._fetches[package] = asyncio.create_task(self._fetching.run(install_for, missing))
        await asyncio.shield(self._fetches[package])
