"""The rules with pictures, the techniques, and a newcomer's first minute."""

from stonefall.features.learn import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Lessons)
