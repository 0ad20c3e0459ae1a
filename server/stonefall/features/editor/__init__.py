"""The chart editor: its page, and the feedback after each edit."""

from stonefall.features.editor import bodies, chart_routes, routes, service
from stonefall.features.editor.chart_service import EditorCharts
from stonefall.live.engine import Engine
from stonefall.web.feature import Feature


def _services(engine: Engine) -> service.Editor:
    engine.attach(EditorCharts)
    return service.Editor(engine)


FEATURE = Feature([*routes.routes, *chart_routes.routes], bodies, _services)
