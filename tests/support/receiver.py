"""Takes Apprise's posts, on loopback."""

import asyncio

from aiohttp import web

SECRET = "s3cr3t-hook"


class Receiver:
    def __init__(self):
        self.status, self.tries, self.posts, self.headers = 200, 0, [], []
        self.answers = asyncio.Event()
        self.answers.set()

    async def start(self, aiohttp_server):
        app = web.Application()
        app.router.add_post(f"/{SECRET}", self._take)
        self.url = f"json://127.0.0.1:{(await aiohttp_server(app, host='127.0.0.1')).port}/{SECRET}?rto=50"
        return self

    async def _take(self, request):
        post, status = await request.json(), self.status
        self.tries += 1
        await self.answers.wait()
        if status == 200:
            self.posts.append(f"{post['title']}\n{post['message']}")
            self.headers.append(dict(request.headers))
        return web.Response(status=status, text=f"This is {SECRET}.")
