import pytest

from stonefall.text import for_chat


@pytest.mark.parametrize(
    ("name", "posted"),
    [
        ("<@&123> <!channel>", "＜＠＆123＞ ＜!channel＞"),
        ("www.buy.example", "www．buy．example"),
        ("tel:5550100", "tel：5550100"),
        (":100:", "：100:"),
        ("Dr. Zoë: 1:30.5", "Dr. Zoë: 1:30.5"),
    ],
)
def test_a_name_is_no_mention_link_or_emoji_code_and_plain_words_stay(name, posted):
    assert for_chat(name) == posted
