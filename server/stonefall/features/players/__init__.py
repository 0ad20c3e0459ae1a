"""Players: names, what they have seen, history, ratings, and their own data."""

from stonefall.features.players import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Players)
