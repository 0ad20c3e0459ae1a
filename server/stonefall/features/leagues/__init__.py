"""Tables of the whole server: each daily's weekly league, and the ratings."""

from stonefall.features.leagues import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Leagues)
