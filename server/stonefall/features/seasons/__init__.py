"""A group's own chart for each week, and its table for each quarter."""

from stonefall.features.seasons import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Seasons)
