"""What a phone needs to put the site on its home screen."""

from aiohttp import web

from stonefall.web.assets import ASSETS
from stonefall.web.services import SETTINGS

_PAPER = "#f1f2f4"

routes = web.RouteTableDef()


@routes.get("/manifest.webmanifest")
async def manifest(request: web.Request) -> web.Response:
    assets = request.app[ASSETS]
    # The operator's logo has no known size, and may not be cropped.
    shape = {"sizes": "any"} if assets.branding.logo else {"sizes": "512x512", "purpose": "any maskable"}
    described = {
        "name": request.app[SETTINGS].site_name,
        "start_url": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "icons": [{"src": f"/static/{assets.version}/{assets.home_screen_icon}", **shape}],
        "shortcuts": [{"name": "The daily", "url": "/daily"}, {"name": "Quick race", "url": "/quick"}],
    }
    return web.json_response(described, content_type="application/manifest+json")
