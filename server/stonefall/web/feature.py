"""What a feature declares, for `app.py` to wire."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import ModuleType

from aiohttp import web
from aiohttp.typedefs import Middleware

from stonefall.live.engine import Engine


@dataclass(frozen=True, slots=True)
class Feature:
    routes: Sequence[web.AbstractRouteDef]
    bodies: ModuleType
    """Each class in it becomes part of `/api/schema`."""
    service: Callable[[Engine], object] | None = None
    """Made once for each process. It adds its hooks and its periodic work to the engine."""
    middlewares: tuple[Middleware, ...] = ()
    """They run for every request, after the engine's."""
    solo_kinds: tuple[str, ...] = ()
    """Of the solo games that it begins. `/api/schema` lists them."""
