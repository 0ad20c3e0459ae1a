"""A group's regular meeting, and the calendar feed that carries it."""

from stonefall.features.meetings import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Meetings)
