"""What the real Apprise does with mock Slack, mail and Matrix servers on loopback."""

import asyncio

import pytest
from aiohttp import web
from apprise.plugins.slack import NotifySlack

from stonefall.jobs.apprising import why_not_sent
from stonefall.jobs.posting import Post, try_posting, why_not_posted
from tests.support.mail import MailServer
from tests.support.matrix import Homeserver

pytestmark = pytest.mark.slow

POST = Post("race.example", "The title", "The body")
BOT, HOOK = "slack://xoxb-1234-1234-hunter", "slack://T1JJ3T3L2/A1BRTD4JD/hunter"
ENCRYPTED = "the Matrix room is encrypted, and the post would have been in the clear"


@pytest.fixture
def slack(aiohttp_server, monkeypatch):
    """Slack's own address cannot be set, so this posts from the test's process, where it can be patched."""

    async def post(address, answer, reached=()):
        async def take(request):
            return answer(await request.json())

        app, now_reached = web.Application(), list(reached)
        app.router.add_post("/{path:.*}", take)
        url = f"http://127.0.0.1:{(await aiohttp_server(app, host='127.0.0.1')).port}"
        monkeypatch.setattr(NotifySlack, "api_url", url + "/{}")
        monkeypatch.setattr(NotifySlack, "webhook_url", url)
        return await asyncio.to_thread(why_not_sent, address, POST, reached, now_reached.append), now_reached

    return post


@pytest.mark.parametrize(
    ("address", "status", "text", "cause"),
    [
        (BOT, 200, '{"ok":false,"error":"not_in_channel"}', "it refused the post (not_in_channel)"),
        (BOT, 429, '{"ok":false,"error":"ratelimited"}', "it answered with status 429 (ratelimited)"),
        (HOOK, 404, "no_service", "it answered with status 404 (no_service)"),
        (HOOK, 403, "hunter", "it answered with status 403"),
        (BOT, 200, '{"ok":false,"error":"bad xoxb-1234"}', "it could not be reached, or refused the post"),
    ],
)
async def test_a_refusal_by_slack_gives_its_cause_and_no_secret(slack, address, status, text, cause):
    assert await slack(f"{address}/#news", lambda _: web.Response(status=status, text=text)) == (cause, [])


async def test_a_slack_channel_that_has_the_post_is_left_out_of_a_retry(slack):
    tries = []

    def answer(post):
        tries.append(post["channel"])
        return web.json_response({"ok": post["channel"] == "#news", "channel": "C1"})

    _, reached = await slack(f"{BOT}/#news/#gone", answer)
    await slack(f"{BOT}/#news/#gone", answer, reached)
    assert sorted(tries) == ["#gone", "#gone", "#news"]


@pytest.mark.parametrize(
    "query",
    [
        "to=ana@club.test,ben@club.test,cy@club.test",
        "to=ana@club.test,cy@club.test&bcc=ben@club.test",
        "to=ben@club.test&cc=ana@club.test&bcc=cy@club.test",
        "to=ana@club.test,ben@club.test&cc=cy@club.test",
    ],
)
async def test_each_recipient_of_a_mail_gets_it_once_whoever_is_refused(query):
    async with MailServer(refusing={"ben@club.test"}) as mail:
        reached = ()
        for _ in range(2):
            cause, reached = await try_posting(mail.address(query), POST, reached)
            assert cause == "the mail server refused a recipient with status 550"
        mail.refusing.clear()
        assert (await try_posting(mail.address(query), POST, reached)).cause is None
        assert mail.got == {"ana@club.test": 1, "ben@club.test": 1, "cy@club.test": 1}


async def test_a_mail_server_that_refuses_the_sender_gives_its_status():
    async with MailServer(refuses_sender=True) as mail:
        attempt = await try_posting(mail.address("to=ana@club.test"), POST, ())
    assert attempt == ("the mail server answered with status 530", frozenset())


@pytest.fixture
async def matrix(aiohttp_server):
    return await Homeserver().start(aiohttp_server)


@pytest.mark.parametrize(
    ("rooms", "user", "cause"),
    [
        ("#opne:club.test", "site", "no Matrix room has that alias"),
        ("@anna:club.test", "site", "no Matrix user has that name"),
        ("#open:club.test", "stie", "it could not sign in to Matrix"),
        ("#secret:club.test", "site", ENCRYPTED),
        ("!secret:club.test", "site", ENCRYPTED),
    ],
)
async def test_nothing_is_made_on_matrix_for_a_slip_and_nothing_is_posted_in_the_clear(
    matrix, rooms, user, cause
):
    assert await why_not_posted(matrix.address(rooms, user), POST) == cause
    assert (matrix.posts, matrix.made) == ([], [])


async def test_a_matrix_room_that_may_be_encrypted_gets_nothing(matrix):
    matrix.state_fails = True
    cause = await why_not_posted(matrix.address("#secret:club.test"), POST)
    assert (cause, matrix.posts) == ("Matrix did not say whether the room is encrypted", [])


async def test_an_open_matrix_room_and_a_user_get_the_post_once_beside_an_encrypted_room(matrix):
    reached = ()
    for _ in range(2):
        address = matrix.address("#open:club.test/#secret:club.test/@ana:club.test")
        cause, reached = await try_posting(address, POST, reached)
    assert (cause, matrix.posts) == (ENCRYPTED, ["!open:club.test", "!new:club.test"])
    assert (matrix.made, matrix.sessions) == (["createRoom"], 0)
