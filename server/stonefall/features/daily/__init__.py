"""The daily challenge: a chart for each date, its leaderboard, and streaks."""

from stonefall.features.daily import bodies, routes, schedule, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Daily, solo_kinds=schedule.TRACKS)
