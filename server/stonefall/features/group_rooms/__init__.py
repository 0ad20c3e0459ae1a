"""A group's standing room, and who of the group is around."""

from stonefall.features.group_rooms import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.GroupRooms)
