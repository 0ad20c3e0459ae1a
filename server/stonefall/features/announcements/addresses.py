"""Where announcements go. An address holds a secret, so logs and pages get only its label."""

import asyncio
import hashlib
import re
from dataclasses import dataclass, field

from stonefall.jobs.posting import why_not_posted
from stonefall.settings import BadSetting, Settings


@dataclass(frozen=True, slots=True)
class Address:
    number: int
    url: str = field(repr=False)

    @property
    def id(self) -> str:
        """Stays the same when the setting is put in another order."""
        return hashlib.sha256(self.url.encode()).hexdigest()[:12]

    @property
    def label(self) -> str:
        scheme = re.match(r"(\w{1,20})://", self.url)
        return f"address {self.number} ({scheme[1]})" if scheme else f"address {self.number}"


def addresses_in(settings: Settings) -> list[Address]:
    if settings.announce_urls and not settings.public_url:
        raise BadSetting("announce_urls", "announcements hold links, so set public_url too")
    return [Address(number, url) for number, url in enumerate(dict.fromkeys(settings.announce_urls), 1)]


async def require_sound_addresses(settings: Settings) -> None:
    """Sends nothing."""
    addresses = addresses_in(settings)
    causes = await asyncio.gather(*(why_not_posted(address.url, None) for address in addresses))
    for address, cause in zip(addresses, causes, strict=True):
        if cause:
            raise BadSetting("announce_urls", f"for {address.label}, {cause}")
