"""The site, as a passkey knows it. A passkey is bound to one host, which is what defeats a lookalike site.

So the host is never taken from a request: a lookalike that passed requests on could name its own.
"""

from dataclasses import dataclass

from aiohttp.helpers import is_ip_address
from yarl import URL

from stonefall.settings import Settings


@dataclass(frozen=True, slots=True)
class RelyingParty:
    host: str
    origin: str
    """As a browser writes it."""


def relying_party(settings: Settings, own_port: int) -> RelyingParty | None:
    """None where browsers allow no passkeys. They need a host's name, and HTTPS unless it is localhost."""
    url = URL(settings.public_url or f"http://localhost:{own_port}")
    host = url.raw_host
    if not host or is_ip_address(host) or (url.scheme != "https" and host != "localhost"):
        return None
    port = "" if url.is_default_port() else f":{url.port}"
    return RelyingParty(host, f"{url.scheme}://{host}{port}")
