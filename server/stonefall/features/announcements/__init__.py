"""Posts the site's news to the operator's chats and mail. Only settings lead to it, so it has no routes."""

from aiohttp import web

from stonefall.features.announcements import bodies, service
from stonefall.web.feature import Feature

FEATURE = Feature(web.RouteTableDef(), bodies, service.Announcements)
