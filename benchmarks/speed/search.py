"""Search over 10,000 reviews on one machine, in seconds of processor time.

python -m benchmarks.speed.search HOME

HOME holds a few real reviews. They are copied, in a scratch home, until there are 10,000.
"""

import os
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from firstread.domain.portfolio.searching import Filters
from firstread.local.home import open_home
from firstread.workflow import reviews
from firstread.workflow.portfolio.index import shards, store
from firstread.workflow.portfolio.search import search
from firstread.workflow.viewers import Viewer

REVIEWS, TARGET, TEAM = 10_000, 1.0, "default"
SEARCHES = [
    ("Which vendors can terminate for convenience?", Filters()),
    ("who owns what we upload", Filters()),
    ("liability over $100", Filters()),
    ('"gross negligence"', Filters()),
    ("theodolite", Filters()),
    ("", Filters(clause="governing_law", value="New York")),
]


def multiplied(folder):
    home = open_home(folder)
    search(Viewer.administrator(home, TEAM), "index what is there")
    cards = [item for name in store.changes(home, TEAM)[0] for item in store.shard(home, TEAM, name)]
    for number in range(REVIEWS - len(cards)):
        card = cards[number % len(cards)]
        copy = reviews.get(home, TEAM, card.key).but(id=reviews.new_id(home.now()))
        reviews.records(home, TEAM).put(copy.id, copy)
        store.put(home, TEAM, copy.id, card.value)
        old, new = (folder / "store" / "blobs" / TEAM / each / "document.json" for each in (card.key, copy.id))
        new.parent.mkdir()
        os.link(old, new)
    print(f"{REVIEWS:,} reviews from {len(cards)}; a card is {sum(len(c.value) for c in cards) // len(cards):,} bytes")
    return Viewer.administrator(home, TEAM)


def main(real):
    slowest = 0
    with TemporaryDirectory() as scratch:
        viewer = multiplied(Path(shutil.copytree(real, Path(scratch) / "home")))
        for words, filters in SEARCHES:
            shards._KEPT.clear()
            seconds = []
            for _ in ("with the index to read", "again"):
                start, found = time.process_time(), search(viewer, words, filters)
                seconds.append(time.process_time() - start)
            print(
                f"{seconds[0]:.2f} s, then {seconds[1]:.2f} s: {len(found.hits)} passages for {words or filters.clause}"
            )
            slowest = max(slowest, *seconds)
    return slowest > TARGET


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
