"""Lasting links at which others play someone's chart, each with a table of times."""

from stonefall.features.chart_links import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.ChartLinks, solo_kinds=("link",))
