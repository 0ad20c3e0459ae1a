import pytest

from stonefall.genres import GENRES
from stonefall.genres.trapezoids.board import VARIANTS
from stonefall.setter.generating import generate


@pytest.mark.parametrize("variant", ["", *VARIANTS])
def test_trapezoids_has_each_kind_of_clue_alone_with_numbers_and_all_in_a_compound(variant):
    chart = generate("trapezoids", f"small-{variant}".rstrip("-"), "easy", seed=0)
    kinds = {clue.kind for clue in chart.clues} | ({"border"} if chart.walls else set())
    assert kinds == ({"number", VARIANTS[variant]} if variant else set(VARIANTS.values()))
    assert GENRES["trapezoids"].check(chart, chart.answer) == ()
