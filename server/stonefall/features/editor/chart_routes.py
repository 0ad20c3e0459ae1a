"""The editor's boards, and opening, reshaping and exporting a chart. Nothing here solves or keeps one."""

from aiohttp import web

from stonefall.features.editor.chart_bodies import ChartToExport, ChartToOpen, EaselWanted, ExportedChart
from stonefall.features.editor.chart_service import EditorCharts
from stonefall.features.editor.shape_bodies import MOST_VALUES, ChartToReshape
from stonefall.web.json_io import compressed_json_answer, json_answer, read_body
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.post("/api/editor/board")
async def board(request: web.Request) -> web.Response:
    wanted = await read_body(request, EaselWanted)
    easel = await service_of(request, EditorCharts).easel(wanted.genre, wanted.size)
    return await compressed_json_answer(request, easel)


@routes.post("/api/editor/open")
async def open_chart(request: web.Request) -> web.Response:
    asked = await read_body(request, ChartToOpen)
    return json_answer(await service_of(request, EditorCharts).opened(asked.text))


@routes.post("/api/editor/export")
async def export(request: web.Request) -> web.Response:
    asked = await read_body(request, ChartToExport)
    return json_answer(ExportedChart(text=await service_of(request, EditorCharts).exported(asked)))


@routes.post("/api/editor/reshape")
async def reshape(request: web.Request) -> web.Response:
    asked = await read_body(request, ChartToReshape, MOST_VALUES)
    return json_answer(await service_of(request, EditorCharts).reshaped(asked))
