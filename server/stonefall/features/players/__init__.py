"""Players: names, devices, what they have seen, history, ratings, and their own data."""

from stonefall.features.players import bodies, routes
from stonefall.features.players.migration import Migration
from stonefall.features.players.service import Players
from stonefall.features.players.visitors import Visitors
from stonefall.live.engine import Engine
from stonefall.web.feature import Feature


def _with_upkeep(engine: Engine) -> Players:
    players = Players(engine)
    engine.attach(lambda _: Visitors(engine, players))
    engine.attach(lambda _: Migration(engine, players))
    return players


FEATURE = Feature(routes.routes, bodies, _with_upkeep)
