"""The register of genres. Each has a folder of its own. Pure."""

from stonefall.genres.karst.genre import KARST
from stonefall.genres.kropki_switch.genre import KROPKI_SWITCH
from stonefall.genres.kurokuron.genre import KUROKURON
from stonefall.genres.kurotto.genre import KUROTTO
from stonefall.genres.omni_yajilin.genre import OMNI_YAJILIN
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.genres.sum_star.genre import SUM_STAR
from stonefall.genres.tapa_loop.genre import TAPA_LOOP
from stonefall.genres.trapezoids.genre import TRAPEZOIDS
from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.genre import Genre

GENRES = {
    genre.id: genre
    for genre in (
        STOSTONE,
        KUROTTO,
        KUROKURON,
        TRAPEZOIDS,
        TAPA_LOOP,
        KARST,
        OMNI_YAJILIN,
        SUM_STAR,
        KROPKI_SWITCH,
    )
}
MAIN_GENRE = STOSTONE


def genre_named(genre_id: str) -> Genre:
    if genre_id not in GENRES:
        raise ChartError(f"There is no genre {genre_id[:40]!r}. The genres are: {', '.join(GENRES)}.")
    return GENRES[genre_id]


def check_request(genre_id: str, size: str, difficulty: str) -> None:
    genre = genre_named(genre_id)
    allowed = genre.difficulties(size)
    if difficulty not in allowed:
        raise ChartError(f"{genre.name} at {size} can be {', '.join(allowed)}, and not {difficulty[:40]!r}.")
