from stonefall.genres.kropki_switch.board import blocks, layout_of


def test_kropki_switch_has_the_stated_switches_and_links():
    layouts = [layout_of(blocks(*size)) for size in ((2, 2), (3, 2), (3, 3))]
    doubles = [sum(len(link.cells) == 2 for link in layout.links) // 2 for layout in layouts]
    singles = [len(layout.switches) - 2 * double for layout, double in zip(layouts, doubles, strict=True)]
    assert (singles, doubles) == ([2, 3, 4], [1, 2, 4])
    assert {tuple(map(len, link.triplets)) for link in layouts[-1].links} == {(3, 3)}
