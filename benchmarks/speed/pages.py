"""How large and how quick the pages are: a short contract, a long one, and an inbox of thousands.

    python -m benchmarks.speed.pages CORPUS [--browser]

The long contract is the corpus's longest texts end to end, cut at 300 pages of 3,000 characters.
"""

import argparse
import gzip
import json
import shutil
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.speed.site import served
from benchmarks.targets import at_most, finish
from firstread.domain.document import File
from firstread.workflow import review_index, reviews

EXAMPLE = Path(__file__).parents[2] / "examples" / "vendor-saas.md"
PAGE = 3000


def long_contract(corpus: Path, pages: int):
    with gzip.open(corpus / "cuad" / "train.json.gz") as file:
        texts = sorted((each["paragraphs"][0]["context"] for each in json.load(file)["data"]), key=len, reverse=True)
    return File(name=f"{pages}-pages.txt", data="\n\n".join(texts)[: pages * PAGE].encode())


def measure(name, client, address):
    """Processor time of server and client together, which share this process."""
    times = []
    for _ in range(7):
        start = time.process_time()
        reply = client.get(address)
        times.append(time.process_time() - start)
    reply.raise_for_status()
    at_most(f"{name} ({reply.num_bytes_downloaded / 1000:.0f} KB gzipped), seconds", statistics.median(times), 1, ".3f")
    at_most("  MB in Lambda's reply without gzip", len(json.dumps(reply.text)) / 1e6, 6, ".2f")


def in_browser(name, address):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page()
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            return next(
                m["value"] for m in tools.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration"
            )

        page.goto(address)
        loaded = busy()
        links = page.locator("article h3 a").all()
        for link in links:
            link.dispatch_event("click")
            chosen = busy()
        each = (chosen - loaded) / len(links)
        print(
            f"{name}, Chromium's main thread: {loaded * 1000:.0f} ms to load, {each * 1000:.0f} ms to choose a finding"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--browser", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, served(Path(folder)) as site:
        home, client = site.home, site.client
        for file in (long_contract(arguments.corpus, 300), File(name=EXAMPLE.name, data=EXAMPLE.read_bytes())):
            review = site.review(file)
            measure(file.name, client, site.link(review))
            if arguments.browser:
                in_browser(file.name, site.link(review))
        for now in (home.now(), home.now() + review_index.OLD_WRITERS_GONE):
            review_index.build(replace(home, now=lambda now=now: now), ["default"])
        for more, total in ((998, 1000), (9000, 10_000)):
            for _ in range(more):
                copy = review.but(id=reviews.new_id(home.now()))
                reviews.records(home, review.team).put(copy.id, copy)
            review_index.catch_up(home)
            measure(f"inbox of {total:,}", client, "/inbox")
    finish()


if __name__ == "__main__":
    main()
