import json

import pytest

from stonefall.puzzle.chart import ChartError
from stonefall.setter.batches import split_charts
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.reading import read_chart
from tests.support.charts import SMALL, built_in, saved_file

ONE, TWO = SMALL.chart, built_in("stostone", 8)[1]
A, B = write_link(ONE), write_link(TWO)
NOTES = f'info:{{\n "metadata": {{\n  "source": "{B}"\n }}\n}}\n'


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{B}",
        f"\ufeff{A}\r\n\r\n{B}\r\n",
        f"{A}\r{B}",
        f"{A} {B}",
        f"{A}, {B}",
        f"Tonight:\n- Opener: {A}\n- Final: <{B}>\nHave fun",
        f"[{A[:30]}…]({A})\n[two]({B})",
        f"{A}\n{B}\n{A}",
        f"{A.removeprefix('https://')}\n{B.removeprefix('https://')}",
        f"{A}\n{B[:-9]}\n{B[-9:]}",
        f"{write_chart_file(ONE)}\nand then\n{write_chart_file(TWO)}",
        f"```json\n{write_chart_file(ONE.credited(f'See {B}'[:70], None))}\n```\n{B}",
        saved_file(ONE) + NOTES + saved_file(TWO),
        saved_file(ONE) + B,
        f'"round","link"\n"1","{A}"\n"2","{B}"',
        f'"{A}","{B}"',
        json.dumps([A, B], indent=1),
        f'{write_chart_file(ONE)}\n"{B}"',
        f"{json.dumps(json.loads(write_chart_file(ONE)) | {'link': A}, indent=1)}\n{B}",
        f"First: {json.dumps(json.loads(write_chart_file(ONE)) | {'link': A})}\n{B}",
        f"| {A} | {B} |",
        f"<{A}> <{B}>",
        f"[one]({A}) and [two]({B})",
        f"{A.removeprefix('https://')} {B.removeprefix('https://')}",
        f"1,{A},Zoë\n2,{B},Ben\nAgain: <{A}>.",
    ],
)
def test_each_chart_of_a_paste_is_read_in_order(text):
    assert [read_chart(part).fingerprint() for part in split_charts(text)] == [
        ONE.fingerprint(),
        TWO.fingerprint(),
    ]


@pytest.mark.parametrize(
    "text", ["", "no chart", f"Try {A} tonight", saved_file(ONE) + NOTES, write_chart_file(ONE)]
)
def test_a_text_with_one_chart_or_none_stays_whole(text):
    assert split_charts(text) == [text]


@pytest.mark.parametrize("layout", ["{}\n{}", "{} {}", '"{}","{}"', '"{}"\n"{}"', "<{}> <{}>"])
def test_a_link_of_another_genre_is_not_dropped_in_silence(layout):
    _, other = split_charts(layout.format(A, "https://puzz.link/p?nurikabe/5/5/g5k2o1k3g"))
    with pytest.raises(ChartError, match="nurikabe"):
        read_chart(other)
