"""What a tournament's link gives a preview, and what its status tells a player of their own lot."""

from tests.support.tournament import OWN, Event


async def test_a_preview_of_the_link_gets_the_title_as_text_and_enters_nobody(site):
    event = await Event.create(site, OWN, title='Tom & "Jo" <3 {{ code }}')
    text = await site.get(f"/t/{event.code.lower()}")
    assert '"og:title" content="Tom &amp; &#34;Jo&#34; &lt;3 {{ code }} · Stonefall"' in text
    assert (await event.page())["entrants"] == []
    assert (await site.call("GET", "/t/TAAAAAA"))[0] == 404


async def test_each_player_who_is_out_is_told_why(site, clock):
    knockout = OWN | {"knockout": True}
    event = await Event.create(site, OWN | {"cut": 3}, knockout, knockout)
    ann, bob, cy, di = await event.enter("Ann", "Bob", "Cy", "Di")
    assert not (await event.status())["is_field_closed"]
    await event.race(clock, ann, bob, cy, di)
    assert (await event.status())["is_field_closed"]
    (ed,) = await event.enter("Ed")
    await event.race(clock, cy, failing=[bob])
    reasons = [(await event.status(guest))["you"]["why_out"] for guest in (ann, bob, cy, di, ed)]
    assert reasons == [None, "beaten", None, "cut", "late"]
