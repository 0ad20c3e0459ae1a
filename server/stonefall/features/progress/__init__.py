"""A player's rating and pace over time, and their record against the people they have raced."""

from stonefall.features.progress import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Progress)
