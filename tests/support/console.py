"""An operator, over the wire and at a browser."""

from stonefall.features.admin.guard import COOKIE
from stonefall.features.admin.service import Console


class Operator:
    def __init__(self, site, secret, token):
        self.site, self.token, self.headers = site, token, {"Cookie": f"{COOKIE}={secret}"}

    async def call(self, method, path, **body):
        options = {"json": body} if method == "POST" else {}
        return await self.site.call(method, f"/api/admin{path}", self.token, headers=self.headers, **options)

    async def get(self, path):
        status, answer = await self.call("GET", path)
        assert status == 200, answer
        return answer

    async def post(self, path, **body):
        status, answer = await self.call("POST", path, **body)
        assert status == 200, answer
        return answer

    async def logged(self):
        """The oldest line first."""
        return [line["did"] for line in reversed((await self.get("/log"))["page"]["lines"])]


async def new_link(site, name="Maria"):
    return await site.service(Console).issue_link("The command line", name)


async def enter(site, link):
    """Gives the session's secret, or None."""
    async with site.http.post(f"{site.url}/api/enter-console", json={"token": link}) as response:
        return response.cookies[COOKIE].value if COOKIE in response.cookies else None


async def operator_of(site, name="Maria"):
    secret = await enter(site, await new_link(site, name))
    return Operator(site, secret, (await site.post("/api/guests"))["token"])


async def open_console(site, player, section=None):
    await player.page.goto(f"{site.url}/enter-console#{await new_link(site)}")
    await player.press("Open the console here")
    await player.sees("Held solves")
    if section:
        await go_to(player, section)


async def go_to(player, section):
    await player.touch(player.page.get_by_role("navigation", name="Console").get_by_text(section))
