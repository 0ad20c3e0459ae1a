from stonefall.genres.kropki_switch.board import blocks, plan_of


def test_kropki_switch_has_the_stated_switches_and_links():
    plans = [plan_of(blocks(*size)) for size in ((2, 2), (3, 2), (3, 3))]
    doubles = [sum(len(link.cells) == 2 for link in plan.links) // 2 for plan in plans]
    singles = [len(plan.switches) - 2 * double for plan, double in zip(plans, doubles, strict=True)]
    assert (singles, doubles) == ([2, 3, 4], [1, 2, 4])
    assert {tuple(map(len, link.triplets)) for link in plans[-1].links} == {(3, 3)}
