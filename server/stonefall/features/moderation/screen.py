"""Holds names and words to the sanctions, the reserved names and the word list."""

from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from stonefall.features.moderation.words import RESERVED, ReservedNames, WordList, entries_in
from stonefall.features.players.sanctions import Sanction, Sanctions
from stonefall.live.screen import Screen
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.text import tidy, tidy_name
from stonefall.settings import Settings, word_list_text


class HouseScreen(Screen):
    def __init__(self, settings: Settings, sanctions: Sanctions) -> None:
        self._settings, self._sanctions = settings, sanctions
        self._reserved = ReservedNames((*RESERVED, settings.site_name, *settings.reserved_names))
        self._words = WordList(entries_in(word_list_text(settings.word_list)) if settings.word_list else ())
        # Every table asks this of every name in it.
        self._fault_in = lru_cache(maxsize=2**14)(self._find_fault)

    async def admit(self, player: str) -> None:
        await self._sanctions.refresh()
        self._require_unbanned(player)

    def name(self, player: str, name: str) -> str:
        if lock := self._sanctions.on(player, "lock"):
            return lock.name or NAMELESS
        if fault := self._fault_in(tidy_name(name, self._settings.max_name_length)):
            raise Refusal("bad-text", fault)
        return name

    def allows_name(self, name: str) -> bool:
        return self._fault_in(name) is None

    def voice(self, player: str) -> None:
        self._require_unbanned(player)
        if mute := self._sanctions.on(player, "mute"):
            raise Refusal("muted", self._told("An operator has muted you", mute))

    def speech(self, player: str, text: str) -> None:
        self.voice(player)
        if self._words.is_in(tidy(text, "chat line", self._settings.max_chat_length)):
            raise Refusal("bad-text", "That has a word which this site does not allow.")

    def title(self, *texts: str | None) -> None:
        for text in texts:
            if text and self._words.is_in(text):
                raise Refusal("bad-text", f"“{text[:40]}” has a word which this site does not allow.")

    def refusal_for(self, ban: Sanction) -> Refusal:
        return Refusal("banned", self._told("An operator has banned you from this site", ban))

    def _require_unbanned(self, player: str) -> None:
        if ban := self._sanctions.on(player, "ban"):
            raise self.refusal_for(ban)

    def _find_fault(self, name: str) -> str | None:
        if self._reserved.has(name):
            return "That name is reserved. Choose another."
        if self._words.is_in(name, is_name=True):
            return "That name has a word which this site does not allow. Choose another."
        return None

    def _told(self, what: str, sanction: Sanction) -> str:
        term = "for good"
        if sanction.until:
            # Rounded up, so that it is over at the time given.
            end = datetime.fromtimestamp(
                -(-sanction.until // 60_000) * 60, ZoneInfo(self._settings.time_zone)
            )
            term = f"until {end.day} {end:%B %Y, %H:%M %Z}"
        return f"{what} {term}." + (f" The reason: {sanction.reason}" if sanction.reason else "")
