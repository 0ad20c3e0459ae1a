"""Where charts come from: the stock, the collection and imports."""

from stonefall.features.charts import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Charts)
