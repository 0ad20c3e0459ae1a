"""Finished rounds, played again."""

from stonefall.features.replays import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Replays)
