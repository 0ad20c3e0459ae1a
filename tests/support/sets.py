"""Making and changing a set over the wire."""

from functools import cache

from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.generating import generate
from tests.support.links import make_link


@cache
def small_chart(seed):
    return generate("stostone", "4x4", "easy", seed)


def files_of(*charts):
    return "\n".join(map(write_chart_file, charts))


class OwnSet:
    def __init__(self, site, maker, made):
        self.site, self.maker, self.id = site, maker, made["id"]
        self.path, self.links = f"/api/sets/{made['id']}", [each["id"] for each in made["charts"]]

    @classmethod
    async def create(cls, site, *titles, maker=None, title="Winter", charts=None):
        """With a small chart for each title, unless `charts` are given."""
        maker, links = maker or await site.post("/api/guests"), []
        for name, chart in zip(titles, charts or map(small_chart, range(len(titles))), strict=True):
            links.append((await make_link(site, maker, files_of(chart), title=name, author="Zoë"))[0])
        return cls(site, maker, await site.post("/api/sets", maker["token"], title=title, challenges=links))

    async def do(self, action="", **body):
        return await self.site.post(self.path + action, self.maker["token"], **body)

    async def refusal(self, action="", who=None, **body):
        status, answer = await self.site.call(
            "POST", self.path + action, (who or self.maker)["token"], json=body
        )
        assert 400 <= status < 500, answer
        return answer

    async def info(self, who=None):
        return await self.site.get(self.path, who and who["token"])

    async def titles(self):
        return [each["chart"]["title"] for each in (await self.info())["charts"]]

    async def closed(self):
        return [each["is_closed"] for each in (await self.info())["charts"]]
