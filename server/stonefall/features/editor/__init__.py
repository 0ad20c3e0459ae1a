"""The chart editor: its page, and the feedback after each edit."""

from stonefall.features.editor import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Editor)
