"""Embedding a challenge over the wire."""

import json
import re

from tests.support.links import make_link


async def embedded(site, **chart):
    """Gives the challenge's id and its maker."""
    link, maker = await make_link(site, **chart)
    await site.post(f"/api/challenges/{link}/embedding", maker["token"], is_on=True)
    return link, maker


async def shown(site, link):
    """The status of the framed page, and what it starts from."""
    status, text = await site.call("GET", f"/embed/{link}")
    return status, json.loads(re.search(r'id="page-data">(.*?)</script>', text)[1])["page"]
