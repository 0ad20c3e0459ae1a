"""Who is in each table, in what order, and under what name. Other features only supply scores."""

from aiohttp import web

from stonefall.features.ranking import bodies, service
from stonefall.web.feature import Feature

FEATURE = Feature(web.RouteTableDef(), bodies, service.Ranking)
