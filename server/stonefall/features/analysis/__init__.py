"""Where the time went in a finished race, and whether the time was good."""

from stonefall.features.analysis import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Analyses)
