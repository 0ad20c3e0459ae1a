"""The operator's console. The commands in `cli/` call the same service."""

from stonefall.features.admin import bodies, guard, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Console, (guard.admit_only_operators,))
