"""Where the graph goes next depends on its state alone, so a resumed or replayed review takes the same path."""

from copy import deepcopy
from inspect import signature

import pytest
from langgraph.graph import END
from langgraph.types import Send

from firstread.domain.reviews.review import MAX_REVISIONS
from firstread.review.graph import graph
from firstread.review.state import initial

TWO_RULES = {"to_judge": ["a", "b"], "report": "no-such-blob", "round": 2, "needs": "nobody"}
ROUTES = [
    ("read", {}, "classify"),
    ("read", {"outcome": "failed"}, END),
    ("classify", {}, "extract"),
    ("classify", {"trouble": "It is an invoice."}, "hand_off"),
    ("assess", TWO_RULES, [Send("judge", {"rule": rule, "report": "no-such-blob", "round": 2}) for rule in "ab"]),
    *(
        (node, {"needs": needs}, following)
        for node in ("assess", "collect", "draft")
        for needs, following in [
            ("nobody", "publish"),
            ("a_second_look", "deep_review"),
            ("a_reviewer", "gate"),
            (None, "gate"),
        ]
    ),
    *((node, {"needs": "drafting"}, "draft") for node in ("assess", "collect")),
    ("gate", {"action": "approve"}, "publish"),
    ("gate", {"action": "reject", "revisions": MAX_REVISIONS}, "publish"),
    ("gate", {"action": "revise", "revisions": MAX_REVISIONS - 1}, "revise"),
    ("gate", {"action": "revise", "revisions": MAX_REVISIONS}, "hand_off"),
    ("revise", {"needs": "reading_again"}, "extract"),
    ("revise", {"needs": "a_reviewer"}, "assess"),
]


@pytest.mark.parametrize(("node", "fields", "following"), ROUTES)
def test_a_route_is_a_pure_function_of_the_state(node, fields, following):
    (branch,) = graph().builder.branches[node].values()
    route, state = branch.path.func, initial() | fields
    before = deepcopy(state)
    assert list(signature(route).parameters) == ["state"]
    assert route(state) == route(state) == following
    assert state == before


def test_those_are_all_the_routes():
    assert set(graph().builder.branches) == {node for node, _, _ in ROUTES}
