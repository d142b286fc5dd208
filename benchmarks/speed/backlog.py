"""Backlogs on one machine: a thousand real contracts, scaling, hard kills, and search.

python -m benchmarks.speed.backlog CORPUS [thousand] [scaling] [kills]
"""

import csv
import gzip
import itertools
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.speed.measuring import firstread
from benchmarks.targets import at_most, finish, require

QUERIES = (["governing law"], ["--type", "renewal_notice", "--value", "90 days"], ["indemnify patent"], ["giraffe"])


def texts(corpus):
    def loaded(*path):
        return json.loads(gzip.decompress(corpus.joinpath(*path).read_bytes()))

    cuad = [entry["paragraphs"][0]["context"] for entry in loaded("cuad", "train.json.gz")["data"]]
    ndas = [each["text"] for name in ("train", "dev") for each in loaded("contractnli", f"{name}.json.gz")["documents"]]
    return cuad, ndas


def fill(folder, files):
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def as_files(some):
    return {f"text-{number}.txt": text.encode() for number, text in enumerate(some)}


def short_ones(corpus, count):
    shortest = sorted(texts(corpus)[1], key=len)[:200]
    return as_files(f"{shortest[number % 200]}\n\nReference {number}." for number in range(count))


def thousand(corpus, folder):
    cuad, ndas = texts(corpus)
    originals = [*corpus.glob("*/pdf/*.pdf"), *(corpus / "contracts").iterdir()]
    files = {f"{number}-{path.name}": path.read_bytes() for number, path in enumerate(originals)}
    files |= as_files([*cuad, *ndas][: 1000 - len(files)])
    chance, pdf, word = random.Random(1), *(next(d for n, d in files.items() if n.endswith(e)) for e in ("pdf", "docx"))
    for number in range(5):
        cut = 200 * (number + 1)
        broken = {"empty.pdf": b"", "cut.pdf": pdf[:cut], "cut.docx": word[:cut], "noise.doc": chance.randbytes(5000)}
        files |= {f"broken-{number}-{name}": data for name, data in broken.items()}
    for name, some in (("tenth", dict(chance.sample(sorted(files.items()), 102))), ("all", files)):
        done = firstread(folder / f"home-{name}", "backlog", fill(folder / name, some), "--json")
        print(f"{len(some)} files: {done.wall:.0f} s, {done.megabytes:.0f} MB, {done.json['counts']}", flush=True)
        require("every file has an outcome", sum(done.json["counts"].values()) == len(some))
        at_most("megabytes", done.megabytes, 1024, ".0f")
    for query in QUERIES:
        done = firstread(folder / "home-all", "search", *query, "--json")
        at_most(f"search {' '.join(query)} ({len(done.lines)} hits), seconds", done.wall, 1, ".2f")


def scaling(corpus, folder):
    runs = []
    for count in (1000, 10_000):
        source = fill(folder / str(count), short_ones(corpus, count))
        done = firstread(folder / f"home-{count}", "backlog", source, "--json")
        print(f"{count} short contracts: {done.wall:.0f} s, {done.megabytes:.0f} MB, {done.json['counts']}", flush=True)
        runs.append(done)
    at_most("times as long, for ten times as many", runs[1].wall / runs[0].wall, 12, ".1f")
    at_most("times the memory", runs[1].megabytes / runs[0].megabytes, 1.5, ".1f")


def kills(corpus, folder):
    """The real command, killed without warning at random moments and run again, until it finishes."""
    source, chance = fill(folder / "killed", short_ones(corpus, 200)), random.Random(1)
    command = [sys.executable, "-m", "firstread", "--home", folder / "home-killed", "backlog", source]
    for killed in itertools.count():
        running = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True
        )
        time.sleep(chance.uniform(0.3, 2))
        if running.poll() is not None or killed == 30:
            running.wait()
            break
        os.killpg(running.pid, signal.SIGKILL) if killed % 2 else running.kill()  # with its workers, or without
        running.wait()
    registers = []
    for home in ("home-killed", "home-calm"):
        with Path(firstread(folder / home, "backlog", source, "--json").json["outputs"]["csv"]).open(
            encoding="utf-8-sig"
        ) as file:
            registers.append(sorted((row["file"], row["status"], row["risk"]) for row in csv.DictReader(file)))
    reviews = len(firstread(folder / "home-killed", "status").lines)
    require(f"{killed} hard kills leave {reviews} reviews of 200 files", reviews == 200)
    require("and the register of a calm run", registers[0] == registers[1])


def main(corpus, *names):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for part in (thousand, scaling, kills):
        if part.__name__ in names or not names:
            with tempfile.TemporaryDirectory() as folder:
                part(Path(corpus), Path(folder))
    finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
