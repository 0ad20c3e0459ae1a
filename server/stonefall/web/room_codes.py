"""The room that a request names."""

from aiohttp import web

from stonefall.race.codes import LENGTH, parse_code
from stonefall.race.refusal import Refusal

ROUND = "{round:[0-9]{1,6}}"


def code_in(request: web.Request) -> str:
    code = parse_code(request.match_info.get("code") or request.query.get("code", "").rpartition("/")[2])
    if code is None:
        raise Refusal("not-found", f"That is no room code. A code has {LENGTH} letters and digits.")
    return code
