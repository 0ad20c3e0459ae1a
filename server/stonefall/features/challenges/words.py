"""What players write at a challenge, held to the rules for chat."""

from stonefall.live.screen import Screen
from stonefall.race.text import tidy
from stonefall.text import is_blank


def screened(screen: Screen, player: str, text: str, what: str, longest: int) -> str:
    """Empty if it is blank."""
    if len(text) <= longest and is_blank(text):
        return ""
    text = tidy(text, what, longest)
    screen.voice(player)
    screen.title(text)
    return text
