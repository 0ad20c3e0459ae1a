"""The chart editor: its page, and the feedback after each edit."""

from stonefall.features.editor import bodies, chart_routes, finish_routes, routes, service, shape_routes
from stonefall.features.editor.chart_service import EditorCharts
from stonefall.features.editor.finish_service import Finisher
from stonefall.features.editor.shape_service import Shaping
from stonefall.live.engine import Engine
from stonefall.web.feature import Feature


def _services(engine: Engine) -> service.Editor:
    engine.attach(EditorCharts)
    engine.attach(Finisher)
    engine.attach(Shaping)
    return service.Editor(engine)


FEATURE = Feature(
    [*routes.routes, *chart_routes.routes, *finish_routes.routes, *shape_routes.routes], bodies, _services
)
