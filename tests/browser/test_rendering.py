"""How much of the page a message redraws."""

import msgpack

from tests.support.player import race_against_bot

COUNT_RENDERS = """async () => {
  const { RaceView } = await import(`/static/${document.body.dataset.release}/js/pages/room/race_view.js`);
  const { render } = RaceView.prototype;
  window.renders = 0;
  RaceView.prototype.render = function (model) {
    renders++;
    render.call(this, model);
  };
}"""


async def test_an_acknowledgement_renders_only_the_editor(site, player):
    ana, withheld = await player(), set()

    def filter_messages(page_side):
        page_side.connect_to_server().on_message(
            lambda frame: msgpack.unpackb(frame)["type"] in withheld or page_side.send(frame)
        )

    await ana.page.route_web_socket("**/socket?*", filter_messages)
    _, bot = await race_against_bot(site, ana)
    withheld.add("update")
    await ana.mark(0)
    await ana.press("Drop")
    # Its answer comes after every update that was let through.
    await ana.sees("The drop: 1 filled")
    await ana.press("Drop")
    await ana.page.evaluate(COUNT_RENDERS)

    await ana.solve([1, 2])
    # Only an acknowledgement names faults.
    await ana.finds_fault("Dark cells touch across a wall.")
    assert await ana.page.evaluate("renders") == 0

    withheld.clear()
    await bot.stroke([[0, 1]])
    await ana.sees("1 of 16", within="#rivals")
    assert await ana.page.evaluate("renders") > 0
