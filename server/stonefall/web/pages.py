"""Fills the HTML templates."""

from aiohttp import web

from stonefall.race.refusal import Refusal
from stonefall.web.addresses import shared_url
from stonefall.web.assets import ASSETS
from stonefall.web.identity import keep_guest
from stonefall.web.services import SETTINGS

_HEADINGS = {"not-found": "Nothing here", "wrong-phase": "Not yet"}


def problem_page(request: web.Request, refusal: Refusal, status: int) -> web.Response:
    heading = _HEADINGS.get(refusal.code, "That did not work")
    response = page(
        request,
        "problem",
        heading,
        heading=heading,
        message=refusal.message,
        code=refusal.code,
    )
    response.set_status(status)
    return response


def page(request: web.Request, name: str, title: str | None, **values: object) -> web.Response:
    """The site's name is added to `title`. The home page has no title of its own."""
    assets, site = request.app[ASSETS], request.app[SETTINGS].site_name
    title = f"{site}: race pencil puzzles" if title is None else f"{title} · {site}"
    values |= {"title": title, "page": name, "release": assets.version, "static": f"/static/{assets.version}"}
    values |= request.app[SETTINGS].model_dump(
        include={"site_name", "max_frame_bytes", "max_name_length", "max_chat_length"}
    )
    values["logo"] = f"{values['static']}/{assets.logo}"
    values["home_screen_icon"] = f"{values['static']}/{assets.home_screen_icon}"
    values["preview"] = _whole_address(request, f"{values['static']}/preview.png")
    values |= {"house_rules": assets.branding.house_rules, "modules": assets.modules[name]}
    text = assets.templates.get_template("layout").render(values)
    response = web.Response(text=text, content_type="text/html")
    response.enable_compression()
    # A browser keeps its cookie out of a form that another site posts, and must not be given a new one.
    if request.method == "GET":
        keep_guest(request, response)
    return response


def _whole_address(request: web.Request, path: str) -> str:
    """Chat programs need it. A bad Host header gives none, since the page may be the one that says so."""
    try:
        return shared_url(request, path)
    except Refusal:
        return path


def add_page(routes: web.RouteTableDef, path: str, name: str, title: str | None) -> None:
    """For a page that gets all of its content from the API."""

    @routes.get(path)
    async def plain_page(request: web.Request) -> web.Response:
        return page(request, name, title)
