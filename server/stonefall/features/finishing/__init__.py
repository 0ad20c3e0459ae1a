"""Finishing a race's board afterwards, as practice."""

from stonefall.features.finishing import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Finishing, solo_kinds=(service.KIND,))
