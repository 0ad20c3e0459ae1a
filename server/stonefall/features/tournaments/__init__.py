"""Tournaments: a prepared programme that is raced in managed rooms, round by round or in a contest window."""

from stonefall.features.tournaments import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Tournaments, middlewares=(routes.keep_to_members,))
