"""The benchmark that walks everything leaves nothing out."""

from bench.walk.recipes import unmatched


def test_every_route_page_and_command_has_a_recipe():
    assert unmatched() == set(), "add or remove its line in bench/walk/recipes.py"
