"""JSON in and out of the API."""

from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

from stonefall.web.socket.codec import malformed

_Body = TypeVar("_Body", bound=BaseModel)

_WORTH_COMPRESSING = 400


async def read_body(request: web.Request, model: type[_Body]) -> _Body:
    try:
        return model.model_validate_json(await request.read() or b"{}")
    except ValidationError as error:
        raise malformed(error) from None


def json_answer(body: BaseModel) -> web.Response:
    text = body.model_dump_json()
    response = web.json_response(text=text)
    if len(text) > _WORTH_COMPRESSING:
        response.enable_compression()
    return response
