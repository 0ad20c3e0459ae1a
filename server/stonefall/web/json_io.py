"""JSON in and out of the API."""

import asyncio
import gzip
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

from stonefall.web.validation import MAX_VALUES, malformed, require_few_values

_Body = TypeVar("_Body", bound=BaseModel)

_WORTH_COMPRESSING = 400


async def read_body(request: web.Request, model: type[_Body], most_values: int = MAX_VALUES) -> _Body:
    body = await request.read() or b"{}"
    require_few_values(_count_values(body), most_values)
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise malformed(error) from None


def _count_values(body: bytes) -> int:
    """Without building them: outside strings, each follows a comma or an opening bracket."""
    pieces = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')
    return sum(map(b"".join(pieces[::2]).count, b",[{"))


def json_answer(body: BaseModel) -> web.Response:
    text = body.model_dump_json()
    response = web.json_response(text=text)
    if len(text) > _WORTH_COMPRESSING:
        response.enable_compression()
    return response


async def compressed_json_answer(request: web.Request, body: bytes) -> web.Response:
    """For JSON that is kept with gzip."""
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.json_response(body=body, headers={"Content-Encoding": "gzip"})
    return web.json_response(body=await asyncio.to_thread(gzip.decompress, body))
