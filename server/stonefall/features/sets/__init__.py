"""A maker's charts in an order and under a title, and the series and the contest that are made of them."""

from stonefall.features.sets import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(list(routes.routes), bodies, service.Sets)
