"""A challenge's chart in another site's page, played with no clock and no identity."""

from stonefall.features.embeds import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Embeds)
