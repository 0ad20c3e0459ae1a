"""Reports, bans, mutes, locked and reserved names, and the word list. Operators use it through `admin`."""

from stonefall.features.moderation import bodies, gate, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Moderation, (gate.refuse_banned,))
