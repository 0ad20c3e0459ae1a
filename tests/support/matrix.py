"""Enough of a Matrix homeserver for Apprise, on loopback. Like a real one, it makes what it is asked to."""

from aiohttp import web

ROOMS = {"#open:club.test": "!open:club.test", "#secret:club.test": "!secret:club.test"}


def _error(status, code):
    return web.json_response({"errcode": code, "error": "It went wrong."}, status=status)


class Homeserver:
    def __init__(self):
        self.posts, self.made, self.sessions, self.state_fails = [], [], 0, False

    async def start(self, aiohttp_server):
        app = web.Application()
        app.router.add_route("*", "/_matrix/client/{version}/{path:.*}", self._take)
        self._port = (await aiohttp_server(app, host="127.0.0.1")).port
        return self

    def address(self, rooms, user="site"):
        return f"matrix://{user}:s3cr3t@127.0.0.1:{self._port}/{rooms}?discovery=no"

    async def _take(self, request):
        session = {"access_token": "t0ken", "user_id": "@site:club.test", "home_server": "club.test"}
        match request.match_info["path"].split("/"):
            case ["login"] if (await request.json())["identifier"]["user"] != "site":
                return _error(403, "M_FORBIDDEN")
            case ["login" | "logout" as way]:
                self.sessions += 1 if way == "login" else -1
                return web.json_response(session)
            case ["register" | "createRoom" as making]:
                self.made.append(making)
                return web.json_response(session | {"room_id": "!new:club.test"})
            case ["joined_rooms"]:
                return web.json_response({"joined_rooms": list(ROOMS.values())})
            case ["join", room] if room in ROOMS or room.startswith("!"):
                return web.json_response({"room_id": ROOMS.get(room, room)})
            case ["rooms", _, "state", "m.room.encryption"] if self.state_fails:
                return _error(500, "M_UNKNOWN")
            case ["rooms", "!secret:club.test", "state", "m.room.encryption"]:
                return web.json_response({"algorithm": "m.megolm.v1.aes-sha2"})
            case ["rooms", room, "send", "m.room.message", _]:
                self.posts.append(room)
                return web.json_response({"event_id": "$1"})
            case ["profile", "@ana:club.test"]:
                return web.json_response({"displayname": "Ana"})
        return _error(404, "M_NOT_FOUND")
