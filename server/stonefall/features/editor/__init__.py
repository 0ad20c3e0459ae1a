"""The chart editor: its page, and the feedback after each edit."""

from stonefall.features.editor import bodies, chart_routes, finish_routes, routes, service
from stonefall.features.editor.chart_service import EditorCharts
from stonefall.features.editor.finish_service import Finisher
from stonefall.live.engine import Engine
from stonefall.web.feature import Feature


def _services(engine: Engine) -> service.Editor:
    engine.attach(EditorCharts)
    engine.attach(Finisher)
    return service.Editor(engine)


FEATURE = Feature([*routes.routes, *chart_routes.routes, *finish_routes.routes], bodies, _services)
