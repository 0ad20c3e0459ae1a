"""How to call each route, page and command. One that is missing here is an error.

A recipe names the steps of `scene.py` that come before each call. Their values, and the scene's own, fill in
the path and any "{name}" in the recipe. `who` is the caller's token. They are walked in this order.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from typer.main import get_command

from bench.walk import scene as s
from bench.walk.set_steps import a_set, empty_set, new_set
from stonefall.app import make_app
from stonefall.cli.main import app as cli
from stonefall.settings import Settings


@dataclass(frozen=True)
class Recipe:
    steps: tuple[s.Step, ...]
    values: s.Values
    body: s.Values
    tail: str
    """A query, or a command's arguments."""
    most_runs: int

    async def prepare(self, scene: s.Scene) -> s.Values:
        values = dict(scene.values)
        for step in self.steps:
            values |= await step(scene)
        return values | dict(filled(self.values, values))


def ask(
    *steps: s.Step, body: s.Values | None = None, tail: str = "", runs: int = 99, **values: str
) -> Recipe:
    return Recipe(steps, values, body or {}, tail, runs)


def filled(template: Any, values: s.Values) -> Any:
    if isinstance(template, dict):
        return {key: filled(part, values) for key, part in template.items()}
    if isinstance(template, list):
        return [filled(part, values) for part in template]
    if template in ("{round}", "{credential}"):
        return values[template[1:-1]]
    return template.format_map(values) if isinstance(template, str) else template


_ROUND, _EVENT = "/api/rooms/{code}/{round}", "/api/tournaments/{code}"
_DAY, _SOLVE = "/api/admin/calendar/{track}/{date}", "/admin/solves/{code}/{round}/{player}"
_PLAYER, _THIS_ROUND, _HELD = (
    {"player": "{player}"},
    {"round": "{round}"},
    {"room": "{room}", "player": "{player}"},
)
_PASSKEY = {"challenge": "{challenge}", "credential": "{credential}"}

PAGES = {
    "/": ask(s.public_rooms),
    "/me": ask(),
    "/r/{code}": ask(s.race),
    "/r/{code}/{mode}": ask(s.race, mode="watch"),
    "/r/{code}/stage": ask(s.race),
    "/r/{code}/{round}": ask(s.race),
    "/quick": ask(),
    "/solo": ask(),
    "/daily": ask(),
    "/chart/{id}": ask(id="{link}"),
    "/ghost/{id}": ask(id="{ghost}"),
    "/challenge/{id}": ask(id="{link}"),
    "/embed/{id}": ask(s.embedded_chart),
    "/watch": ask(),
    "/groups/{id}": ask(id="{group}"),
    "/play": ask(),
    "/set/{id}": ask(a_set),
    "/league": ask(),
    "/learn": ask(),
    "/first-minute": ask(),
    "/editor": ask(),
    "/tournaments": ask(s.tournament),
    "/t/{code}": ask(s.tournament, who="{entrant}"),
    "/t/{code}/manage": ask(s.tournament),
    "/t/{code}/stage": ask(s.tournament),
    "/t/{code}/solves/{room}/{player}": ask(s.tournament),
    "/enter-console": ask(),
    "/admin": ask(),
    _SOLVE: ask(s.race),
}

ROUTES = {
    "GET /static/{name}": ask(name="{script}"),
    "GET /healthz": ask(),
    "GET /readyz": ask(),
    "GET /metrics": ask(),
    "GET /manifest.webmanifest": ask(),
    "GET /api/schema": ask(),
    "GET /api/me": ask(),
    "GET /api/me/name": ask(),
    "GET /api/me/export": ask(),
    "GET /api/me/devices": ask(),
    "GET /api/me/ratings": ask(),
    "GET /api/me/pace": ask(),
    "GET /api/me/friends": ask(),
    "GET /api/catalogue": ask(),
    "GET /mosaics/{id}.svg": ask(id="pebble"),
    "GET /api/collection": ask(),
    "GET /api/daily": ask(),
    "GET /api/daily/leaderboard": ask(),
    "GET /api/challenges": ask(),
    "GET /api/challenges/{id}": ask(id="{link}"),
    "GET /api/challenges/{id}/rivals": ask(id="{link}"),
    "GET /api/challenges/{id}/embedding": ask(s.embedded_chart),
    "GET /api/challenges/{id}/chart": ask(s.tested_chart),
    "GET /api/challenges/{id}/drawing": ask(s.tested_chart),
    "GET /api/challenges/{id}/attempts": ask(s.tested_chart),
    "GET /api/challenges/{id}/heat": ask(s.tested_chart),
    "GET /api/challenges/{id}/comments": ask(s.tested_chart),
    "GET /api/links": ask(),
    "GET /api/links/{id}": ask(id="{link}"),
    "GET /api/ghosts": ask(),
    "GET /api/ghosts/{id}": ask(id="{ghost}"),
    "GET /api/home": ask(),
    "GET /api/me/around": ask(),
    "GET /api/groups": ask(),
    "GET /api/groups/{id}": ask(id="{group}"),
    "GET /api/groups/{id}/season": ask(id="{group}"),
    "GET /api/groups/{id}/week": ask(s.week_begun),
    "GET /api/groups/{id}/members": ask(id="{group}"),
    "GET /api/groups/{id}/meeting": ask(s.meeting),
    "GET /api/sets": ask(a_set),
    "GET /api/sets/{id}": ask(a_set, who="{you}"),
    "GET /calendars/{id}/{secret}.ics": ask(s.meeting),
    "GET /api/groups/{id}/tournaments": ask(s.groups_tournaments),
    f"GET {_ROUND}/group": ask(s.race),
    "GET /api/league": ask(),
    "GET /api/ratings": ask(),
    "GET /api/lesson": ask(),
    "GET /api/techniques": ask(),
    "GET /showcase.json": ask(),
    "GET /api/first-minute": ask(),
    "GET /api/watch": ask(),
    "GET /api/rooms": ask(s.public_rooms),
    "GET /join": ask(s.race, tail="?code={code}"),
    "GET /r/{code}/qr.svg": ask(s.race),
    "GET /api/rooms/{code}": ask(s.race),
    "GET /api/rooms/{code}/stake": ask(s.race),
    f"GET {_ROUND}/chart": ask(s.race),
    f"GET {_ROUND}/replay": ask(s.race),
    f"GET {_ROUND}/review": ask(s.race),
    f"GET {_ROUND}/rating": ask(s.race),
    f"GET {_ROUND}/analysis": ask(s.race),
    f"GET {_ROUND}/heat": ask(s.race),
    f"GET {_ROUND}/pace": ask(s.race),
    "GET /api/tournaments": ask(s.tournament, tail="?yours"),
    "GET /api/tournament-templates": ask(),
    "GET /t/{code}/qr.svg": ask(s.tournament),
    f"GET {_EVENT}": ask(s.tournament),
    f"GET {_EVENT}/status": ask(s.tournament, who="{entrant}"),
    f"GET {_EVENT}/results.csv": ask(s.tournament),
    f"GET {_EVENT}/results.txt": ask(s.tournament),
    f"GET {_EVENT}/programme": ask(s.tournament),
    "GET /api/admin/sessions": ask(),
    "GET /api/admin/log": ask(),
    "GET /api/admin/log/{before}": ask(before="100"),
    "GET /api/admin/overview": ask(),
    "GET /api/admin/held": ask(),
    "GET /api/admin/reports": ask(),
    "GET /api/admin/people": ask(tail="?find=kama"),
    "GET /api/admin/calendar": ask(),
    f"GET {_DAY}/results": ask(),
    "POST /api/guests": ask(),
    "POST /api/me": ask(body={"name": "Ana"}),
    "POST /api/me/devices/{id}/sign-out": ask(s.second_device),
    "POST /api/me/recovery": ask(),
    "POST /api/me/recovery/replace": ask(s.second_device),
    "POST /api/me/recover/check": ask(s.recovery_link, s.newcomer, body={"token": "{recovery}"}),
    "POST /api/me/recover": ask(s.recovery_link, s.newcomer, body={"token": "{recovery}"}),
    "POST /api/me/merge": ask(s.merge_offered),
    "GET /api/me/passkeys": ask(),
    "POST /api/me/passkeys/options": ask(),
    "POST /api/me/passkeys": ask(s.passkey_made, body=_PASSKEY),
    "POST /api/me/passkeys/{id}/remove": ask(s.passkey),
    "POST /api/sign-in/passkey/options": ask(),
    "POST /api/sign-in/passkey": ask(s.passkey_used, body=_PASSKEY),
    "POST /api/me/sign-in-code": ask(),
    "GET /api/me/sign-in-code": ask(),
    "POST /api/sign-in/code/check": ask(s.sign_in_code, body={"token": "{token}"}),
    "POST /api/sign-in/code": ask(s.sign_in_code, body={"token": "{token}"}),
    "POST /api/me/delete": ask(s.newcomer),
    "POST /api/rooms": ask(),
    "POST /api/queue": ask(body={"computers": "never"}),
    "POST /api/queue/leave": ask(),
    "POST /api/queue/rooms/{code}": ask(s.race),
    "POST /api/solo": ask(body={"chart": {"source": "collection", "id": "pebble"}}),
    "POST /api/daily/start": ask(s.newcomer),
    "POST /api/editor/board": ask(body={"genre": "trapezoids", "size": "large"}),
    "POST /api/editor/check": ask(s.new_chart, body={"text": "{chart}"}),
    "POST /api/editor/finish": ask(s.new_chart, body={"text": "{chart}", "grade": "hard"}),
    "POST /api/editor/open": ask(s.new_chart, body={"text": "{chart}"}),
    "POST /api/editor/reshape": ask(
        body={"text": '{{"format": 1, "genre": "trapezoids", "size": "large"}}', "remove": [[0.75, -0.43]]}
    ),
    "POST /api/editor/export": ask(s.new_chart, body={"text": "{chart}", "form": "svg"}),
    "POST /api/challenges": ask(s.new_chart, s.newcomer, body={"chart": "{chart}"}),
    "POST /api/challenges/{id}": ask(id="{link}", body={"title": "Mine"}),
    "POST /api/challenges/{id}/revisions": ask(s.new_link, s.new_chart, body={"text": "{chart}"}),
    "POST /api/challenges/{id}/comments": ask(s.tested_chart, who="{finisher}", body={"stars": 4}),
    "POST /api/challenges/{id}/comments/delete": ask(s.tested_chart, who="{finisher}"),
    "POST /api/challenges/{id}/delete": ask(s.new_link),
    "POST /api/challenges/{id}/embedding": ask(s.embedded_chart, body={"is_on": True}),
    "POST /api/embed/{id}/verdict": ask(s.embedded_chart, body={"version": "{version}", "marks": [1] * 36}),
    f"POST {_ROUND}/challenge": ask(s.race),
    "POST /api/links": ask(s.new_chart, s.newcomer, body={"chart": "{chart}"}),
    "POST /api/links/{id}": ask(id="{link}", body={"title": "Mine"}),
    "POST /api/links/{id}/delete": ask(s.new_link),
    f"POST {_ROUND}/link": ask(s.race),
    f"POST {_ROUND}/ghost": ask(s.race),
    f"POST {_ROUND}/finish": ask(s.race, who="{quitter}"),
    "POST /api/groups": ask(s.newcomer, body={"title": "Ours"}),
    "POST /api/groups/{id}/leave": ask(s.in_group),
    "POST /api/groups/{id}/join": ask(s.left_group),
    "POST /api/groups/{id}/rename": ask(s.new_member, body={"title": "{player}"}),
    "POST /api/groups/{id}/race": ask(id="{group}"),
    "POST /api/groups/{id}/week": ask(id="{group}", body={"chart": {"source": "fresh"}}),
    "POST /api/groups/{id}/week/start": ask(s.week_begun),
    "POST /api/groups/{id}/link": ask(id="{group}"),
    "POST /api/groups/{id}/remove": ask(s.new_member, body=_PLAYER),
    "POST /api/groups/{id}/invite": ask(s.removed_member, body=_PLAYER),
    "POST /api/groups/{id}/place": ask(s.new_member, body=_PLAYER | {"to": "{friend}"}),
    "POST /api/groups/{id}/owner": ask(s.small_group, body=_PLAYER),
    "POST /api/groups/{id}/meeting": ask(s.meeting, body={"date": "{first}", "time": "21:00", "zone": "UTC"}),
    "POST /api/groups/{id}/meeting/cancel": ask(s.meeting),
    "POST /api/groups/{id}/calendar": ask(s.meeting, body={"replace": True}),
    "POST /api/booklets": ask(s.new_chart, body={"text": "{chart}"}, runs=20),
    "POST /api/challenges/{id}/booklet": ask(id="{link}", body={"as_hint": True}, runs=20),
    "POST /api/sets/{id}/booklet": ask(a_set, body={"as_hint": True}, runs=20),
    "POST /api/sets": ask(s.newcomer, body={"title": "Winter"}),
    "POST /api/sets/{id}": ask(a_set, body={"title": "Thaw"}),
    "POST /api/sets/{id}/add": ask(empty_set, s.new_chart, body={"chart": "{chart}"}),
    "POST /api/sets/{id}/move": ask(a_set, body={"challenge": "{member}", "place": 2}),
    "POST /api/sets/{id}/remove": ask(new_set, body={"challenge": "{member}"}, runs=2),
    "POST /api/sets/{id}/series": ask(new_set, runs=2),
    "POST /api/sets/{id}/contest": ask(new_set, runs=2),
    "POST /api/sets/{id}/reopen": ask(a_set),
    "POST /api/sets/{id}/report": ask(empty_set, who="{you}"),
    "POST /api/sets/{id}/delete": ask(empty_set),
    f"POST {_ROUND}/group": ask(s.race, who="{quitter}", body={"title": "Ours"}),
    "POST /api/first-minute/check": ask(body={"marks": [1] * 16}),
    "POST /api/reports": ask(s.newcomer, who="{you}", body={"kind": "name"} | _PLAYER),
    "POST /api/tournaments": ask(body={"title": "Club night", "rounds": [{}, {}, {}]}),
    f"POST {_EVENT}/enter": ask(s.coming_tournament, s.newcomer),
    f"POST {_EVENT}/withdraw": ask(s.entrant),
    f"POST {_EVENT}/programme": ask(s.coming_tournament, body={"about": "Bring a pencil."}),
    f"POST {_EVENT}/preview": ask(s.coming_tournament, body={"round": 1}),
    f"POST {_EVENT}/copy": ask(s.coming_tournament),
    f"POST {_EVENT}/delete": ask(s.new_tournament),
    f"POST {_EVENT}/announce": ask(s.coming_tournament, body={"text": "Welcome"}),
    f"POST {_EVENT}/remove": ask(s.entrant, who="{you}", body=_PLAYER),
    f"POST {_EVENT}/disqualify": ask(s.entrant, who="{you}", body=_PLAYER),
    f"POST {_EVENT}/readmit": ask(s.removed_entrant, who="{you}", body=_PLAYER),
    f"POST {_EVENT}/team": ask(s.entrant, who="{you}", body={"team_id": 1} | _PLAYER),
    f"POST {_EVENT}/move": ask(s.two_entrants, body={"to": "{to}"} | _PLAYER),
    f"POST {_EVENT}/hosts": ask(s.host_key, s.newcomer, body={"key": "{key}"}, runs=3),
    f"POST {_EVENT}/hosts/remove": ask(s.co_host, who="{you}", body=_PLAYER),
    f"POST {_EVENT}/start-clock": ask(s.contestant),
    f"POST {_EVENT}/open": ask(s.clock_running, body={"round": 1}),
    f"POST {_EVENT}/hand-in": ask(s.clock_running),
    f"POST {_EVENT}/replay": ask(s.tournament, body=_HELD),
    f"POST {_EVENT}/verdict": ask(s.tournament, body={"verdict": "accepted"} | _HELD),
    f"POST {_EVENT}/next": ask(s.between_rounds, body=_THIS_ROUND, runs=3),
    f"POST {_EVENT}/end": ask(s.in_round, body=_THIS_ROUND, runs=3),
    f"POST {_EVENT}/void": ask(s.in_round, body=_THIS_ROUND, runs=3),
    f"POST {_EVENT}/finish": ask(s.between_rounds, runs=1),
    "POST /api/enter-console": ask(s.console_link, body={"token": "{secret}"}),
    "POST /api/admin/sessions/{id}/revoke": ask(s.other_session),
    f"POST /api{_SOLVE}/replay": ask(s.race),
    f"POST /api{_SOLVE}": ask(s.race, body={"verdict": "rejected"}),
    "POST /api/admin/reports/{id}": ask(s.report, body={"action": "dismiss"}),
    "POST /api/admin/people/{player}/impose": ask(s.newcomer, body={"kind": "mute"}),
    "POST /api/admin/people/{player}/lift": ask(s.muted, body={"kind": "mute"}),
    "POST /api/admin/calendar": ask(s.free_day, body={"text": "{chart}", "first": "{date}"}),
    "POST /api/admin/sets/{id}/dailies": ask(new_set, runs=2),
    "POST /api/admin/sets/{id}/delete": ask(empty_set),
    f"POST {_DAY}/preview": ask(s.pinned_day),
    f"POST {_DAY}/unpin": ask(s.pinned_day),
    f"POST {_DAY}/credits": ask(s.pinned_day, body={"title": "Sunday"}),
}

COMMANDS = {
    "genres": ask(),
    "generate": ask(tail="--seed 1"),
    "solve": ask(s.new_chart, tail="{chart}"),
    "explain": ask(s.new_chart, tail="{chart}"),
    "booklet": ask(s.new_chart, tail="{chart} --output -"),
    "draw": ask(s.new_chart, tail="{chart}"),
    "check": ask(s.files, tail="{chart} {marks}"),
    "admin words": ask(s.files, tail="{words}"),
    "admin link": ask(),
    "admin sessions": ask(),
    "admin revoke": ask(s.other_session, tail="{id}"),
    "admin log": ask(),
    "admin held": ask(),
    "admin accept": ask(s.race, tail="{code}:1:{player}"),
    "admin reject": ask(s.race, tail="{code}:1:{player}"),
    "admin reports": ask(),
    "admin settle": ask(s.report, tail="{id} dismiss"),
    "admin people": ask(tail="kama"),
    "admin ban": ask(s.newcomer, tail="{player}"),
    "admin disqualify": ask(s.newcomer, tail="{player}"),
    "admin mute": ask(s.newcomer, tail="{player}"),
    "admin lock": ask(s.newcomer, tail="{player}"),
    "admin lift": ask(s.muted, tail="mute {player}"),
    "remove-name": ask(s.newcomer, tail="{player}"),
    "daily pin": ask(s.free_day, tail="{date} {chart}"),
    "daily pin-batch": ask(s.files, tail="{charts}"),
    "daily unpin": ask(s.pinned_day, tail="{date}"),
    "daily list": ask(tail="{date}"),
    "daily remove": ask(s.solver, tail="{date} {player}"),
    "challenges list": ask(),
    "challenges times": ask(tail="{link}"),
    "challenges remove": ask(s.new_link, tail="{id}"),
    "challenges remove-time": ask(s.solver, tail="{link} {player}"),
    "backup": ask(s.files, tail="{backup}"),
    "restore": ask(s.backup, tail="{backup} --replace", runs=1),
}

NOT_WALKED = {
    "GET /api/rooms/{code}/socket": "The pages open it, and bench.load times it.",
    "GET /api/topics/socket": "The pages open it.",
    "serve": "It does not end. bench.first_race times its start.",
    "admin test-announcement": "Its time is that of the service to which it posts.",
}


def unmatched() -> set[str]:
    """What the app has and no recipe names, and the other way round."""
    routes = (route for route in make_app(Settings()).router.routes() if route.method != "HEAD")
    there = {f"{route.method} {route.resource.canonical}" for route in routes if route.resource}
    named = {*ROUTES, *COMMANDS, *NOT_WALKED, *(f"GET {path}" for path in PAGES)}
    return named ^ {*there, *_commands(get_command(cli))}


def _commands(group: Any) -> Iterator[str]:
    """A hidden group is another name for one that is listed."""
    for name, command in group.commands.items():
        if command.hidden and hasattr(command, "commands"):
            continue
        yield from (
            (f"{name} {each}" for each in _commands(command)) if hasattr(command, "commands") else [name]
        )
