"""The editor's data for each board, and what the client makes of it."""

import json
from dataclasses import replace
from math import dist

import msgspec
import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.primer import primer_of
from stonefall.puzzle.symmetry import symmetries
from stonefall.puzzle.tiling import square_grid
from stonefall.setter.collection import collection
from stonefall.setter.easel import easel_for
from stonefall.setter.formats.vetting import MAX_CELLS
from tests.support.client_module import call_in_node

MODULES = "pages/editor/picture pages/editor/canvas/spots pages/editor/tools/changes"


def easel(genre, size):
    return easel_for(genre, size, MAX_CELLS)


def plain(value):
    return json.loads(msgspec.json.encode(value))


def easels_of(charts):
    boards = {(chart.genre, chart.size) for chart in charts}
    return {f"{genre} {size}": easel(genre, size).model_dump(mode="json") for genre, size in boards}


@pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)
def test_every_kind_has_a_tool_whose_whole_range_is_accepted_in_each_of_its_places(genre):
    tiling, tools = genre.tiling(genre.default_size), easel(genre.id, genre.default_size).tools
    assert [tool.kind for tool in tools] == list(genre.kinds)
    assert len({tool.entry.name for tool in tools}) == len(tools)
    for tool in tools:
        entry = tool.entry
        values = [choice.values for choice in entry.choices]
        values += [] if entry.form == "mark" else [(entry.least,), (entry.most,)]
        for place in tool.places:
            aim = tiling.neighbours[place.at][-1:] if entry.form == "arrow" else ()
            for each in values or [()]:
                assert genre.kinds[tool.kind].accepts(tiling, Clue(tool.kind, place.at, each + aim))


def test_the_client_draws_each_chart_just_as_the_server_does():
    karst, tapa = Chart("karst", "small"), Chart("tapa-loop", "small")
    lists = [(0,), (10,), (1, 10), (1, 2, 3), (1, 1, 1, 1, 1)]
    charts = [
        *collection().values(),
        *(figure.chart for genre in GENRES.values() for figure in primer_of(genre).figures),
        replace(karst, clues=tuple(Clue("number", cell, (cell + 1,)) for cell in range(61))),
        replace(tapa, clues=tuple(Clue("window", cell, values) for cell, values in enumerate(lists))),
        Chart("stostone", "12x12", clues=(Clue("number", 0), Clue("number", 1, (100,)))),
    ]
    draw = """(client, [easels, charts]) => charts.map((chart) => {
      const easel = easels[`${chart.genre} ${chart.size}`];
      const { glyphs, walls, given } = client.pictureOf(easel, chart).drawing;
      return { glyphs, walls, given };
    })"""
    for chart, drawn in zip(charts, call_in_node(MODULES, draw, [easels_of(charts), charts]), strict=True):
        real, cells = GENRES[chart.genre].draw(chart), GENRES[chart.genre].count_cells(chart.size)
        assert drawn["glyphs"] == plain(real.glyphs)
        assert sorted(map(sorted, drawn["walls"])) == sorted(map(sorted, real.walls))
        assert drawn["given"][:cells] == list(real.given[:cells])


def test_the_arrow_keys_reach_every_place_and_a_tap_on_one_hits_it():
    charts = [Chart(genre.id, genre.default_size) for genre in GENRES.values()]
    missed = """(client, easels) => Object.entries(easels).flatMap(([name, easel]) =>
      easel.tools.flatMap(({ kind, places }) => {
        const reached = new Set([0]);
        for (const from of reached)
          for (const way of [[1, 0], [-1, 0], [0, 1], [0, -1]])
            reached.add(client.spotTowards(places, from, way));
        const isFound = (spot) => reached.has(spot) && client.spotAt(places, places[spot].point) === spot;
        return [...places.keys()].every(isFound) ? [] : `${name} ${kind}`;
      }))"""
    assert call_in_node(MODULES, missed, easels_of(charts)) == []


def test_whatever_the_symmetry_adds_is_a_valid_clue_as_far_from_the_middle():
    charts = [Chart(genre.id, genre.default_size) for genre in GENRES.values()]
    mirrored = """(client, easels) => Object.values(easels).flatMap((easel) =>
      easel.tools.flatMap((tool) => easel.symmetries.map(({ images }) => {
        const place = tool.places[1];
        const { cells } = easel.drawing;
        const isBeside = (other) => other.filter((corner) => cells[place.at].includes(corner)).length === 2;
        const aim = tool.entry.form === "arrow" ? [cells.findIndex(isBeside)] : [];
        const values = [...tool.looks[place.looks][0].values, ...aim];
        const partners = client.partnersOf(tool, place, images);
        return [easel.genre, client.withClue(easel, { clues: [] }, tool, place, values, partners).clues];
      })))"""
    mirrored_kinds = set()
    for genre_id, listed in call_in_node(MODULES, mirrored, easels_of(charts)):
        genre, clues = GENRES[genre_id], [Clue(c["kind"], c["at"], tuple(c["values"])) for c in listed]
        tiling, kind = genre.tiling(genre.default_size), genre.kinds[clues[0].kind]
        assert all(kind.accepts(tiling, clue) for clue in clues)
        assert len({clue.at for clue in clues}) == len(clues)
        middle = [sum(axis) / len(axis) for axis in zip(*tiling.centres, strict=True)]
        reaches = [sum(dist(middle, tiling.centres[c]) for c in kind.scope(tiling, clue)) for clue in clues]
        assert reaches == pytest.approx(reaches[:1] * len(clues), abs=0.01)
        mirrored_kinds |= {(genre_id, clue.kind) for clue in clues[1:]}
    assert mirrored_kinds == {(genre.id, kind) for genre in GENRES.values() for kind in genre.kinds}


def test_a_board_has_just_the_symmetries_of_its_shape():
    def names(tiling):
        return {symmetry.id for symmetry in symmetries(tiling)}

    oblong = {"half-turn", "left-right", "top-bottom", "both-mirrors"}
    assert names(square_grid(6, 4)) == oblong
    assert names(square_grid(4, 4)) == oblong | {"quarter-turn", "falling-diagonal", "rising-diagonal"}
    assert names(GENRES["kurokuron"].tiling("small")) == oblong | {"third-turn", "sixth-turn"}
    assert "half-turn" not in names(GENRES["sum-star"].tiling("small"))
    images = {symmetry.id: symmetry.images[0] for symmetry in symmetries(square_grid(2, 2))}
    assert images["left-right"] == (1, 0, 3, 2)
    assert images["top-bottom"] == (2, 3, 0, 1)
    assert images["falling-diagonal"] == (0, 2, 1, 3)
