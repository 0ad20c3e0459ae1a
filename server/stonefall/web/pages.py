"""Every page is the same short document, which names its scripts and holds what they start from."""

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from stonefall.race.refusal import Refusal
from stonefall.web.addresses import shared_url
from stonefall.web.assets import ASSETS
from stonefall.web.identity import keep_guest
from stonefall.web.services import SETTINGS

GENRES = web.AppKey("genres", list[dict[str, object]])
"""As the catalogue lists them, less their faults. Nearly every page names a genre, and so need not ask."""

_TITLES = {"not-found": "Nothing here", "wrong-phase": "Not yet"}
_SETTINGS_SHOWN = {"site_name", "max_frame_bytes", "max_name_length", "max_chat_length"}
_TEMPLATES = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
_DOCUMENT = _TEMPLATES.get_template("page.html")


def problem_page(request: web.Request, refusal: Refusal, status: int) -> web.Response:
    title = _TITLES.get(refusal.code, "That did not work")
    response = page(request, "problem", title, message=refusal.message, code=refusal.code)
    response.set_status(status)
    return response


def page(request: web.Request, name: str, title: str | None, **values: object) -> web.Response:
    """The site's name is added to `title`, which the home page lacks. The page's script gets `values`."""
    assets, site = request.app[ASSETS], request.app[SETTINGS].site_name
    title = f"{site}: race pencil puzzles" if title is None else f"{title} · {site}"
    data = request.app[SETTINGS].model_dump(include=_SETTINGS_SHOWN)
    data |= {"logo": assets.logo, "house_rules": assets.branding.house_rules}
    data |= {"genres": _genres_for(request, name), "page": values}
    preview = _whole_address(request, assets.preview)
    text = _DOCUMENT.render(title=title, name=name, assets=assets, preview=preview, data=data)
    response = web.Response(text=text, content_type="text/html")
    response.enable_compression()
    # A browser keeps its cookie out of a form that another site posts, and must not be given a new one.
    if request.method == "GET":
        keep_guest(request, response)
    return response


def _genres_for(request: web.Request, page: str) -> list[dict[str, object]]:
    """The home page is on the way to a first board, and only names them."""
    genres = request.app[GENRES]
    return [{"id": genre["id"], "name": genre["name"]} for genre in genres] if page == "home" else genres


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
