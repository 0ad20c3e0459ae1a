"""Routes for monitors."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST

from stonefall.metrics import report
from stonefall.store.errors import StoreError
from stonefall.web.proxies import VISITOR
from stonefall.web.services import ENGINE

routes = web.RouteTableDef()


@routes.get("/healthz")
async def alive(_: web.Request) -> web.Response:
    return web.Response(text="ok\n")


@routes.get("/readyz")
async def ready(request: web.Request) -> web.Response:
    try:
        await request.app[ENGINE].store.ping()
    except StoreError:
        return web.Response(text="Redis is not taking writes\n", status=503)
    return web.Response(text="ok\n")


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    if not request[VISITOR].may_monitor:
        raise web.HTTPNotFound
    return web.Response(body=report(), headers={"Content-Type": CONTENT_TYPE_LATEST})
