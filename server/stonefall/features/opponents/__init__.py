"""Computer opponents. A room's options ask for them, so they have no routes."""

from aiohttp import web

from stonefall.features.opponents import bodies, service
from stonefall.web.feature import Feature

FEATURE = Feature(web.RouteTableDef(), bodies, service.Opponents)
