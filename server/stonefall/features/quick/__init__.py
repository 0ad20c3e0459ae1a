"""Quick race: one queue over all processes, and rooms that start by themselves."""

from stonefall.features.quick import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.QuickRaces)
