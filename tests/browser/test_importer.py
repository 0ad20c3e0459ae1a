"""Chart files, as editors save them."""

import codecs
import json

import pytest

from tests.support.charts import ROOT

PEBBLE = json.loads((ROOT / "charts/stostone/01-pebble.json").read_text())
TEXT = json.dumps(PEBBLE | {"title": "Café"}, ensure_ascii=False, indent=1).replace("\n", "\r\n")
FILES = {
    "utf-8": (TEXT.encode(), TEXT),
    "utf-8 with a mark": (TEXT.encode("utf-8-sig"), TEXT),
    "utf-16le": (codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"), TEXT),
    "utf-16be": (codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"), TEXT),
    "windows-1252": (TEXT.encode("cp1252"), TEXT.replace("é", "\ufffd")),
}


@pytest.mark.parametrize("encoding", FILES)
async def test_a_file_opens_in_any_usual_encoding(site, player, encoding):
    (data, text), ana = FILES[encoding], await player()
    await ana.opens_foot_of_home(site.url)
    file = {"name": "chart.json", "mimeType": "application/json", "buffer": data}
    await ana.page.locator("input[type=file]").set_input_files(file)
    await ana.sees("Now choose what to do with it.")
    async with ana.page.expect_request(lambda request: request.method == "POST") as sent:
        await ana.press("Race it")
    assert (await sent.value).post_data_json["chart"]["text"] == text.replace("\r\n", "\n")
    await ana.sees("The host's own chart")
