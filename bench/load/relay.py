"""The baseline: acknowledges each frame and forwards it to the room, with no validation and no storage."""

import sys
from collections import defaultdict

import uvloop
from aiohttp import web

rooms: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    room = rooms[request.match_info["code"]]
    room.append(socket)
    try:
        async for frame in socket:
            await socket.send_bytes(b"\xc3")
            for other in room:
                if other is not socket and not other.closed:
                    await other.send_bytes(frame.data)
    finally:
        room.remove(socket)
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.router.add_get("/api/rooms/{code}/socket", relay)
    web.run_app(
        app,
        host="127.0.0.1",
        port=int(sys.argv[1]),
        access_log=None,
        loop=uvloop.new_event_loop(),
        shutdown_timeout=0,
    )
