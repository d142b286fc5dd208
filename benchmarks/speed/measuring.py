"""Time and memory of a whole command, its worker processes included. Linux only."""

import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

PR_SET_CHILD_SUBREAPER = 36


class Run(NamedTuple):
    wall: float
    processor: float
    megabytes: float  # the peak of the largest process
    lines: list[str]

    @property
    def json(self):
        return json.loads(self.lines[-1])


def run(*command):
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)  # so that the command and its workers are ours to wait for
    with tempfile.TemporaryFile("w+") as out:
        start, processor, peak = time.perf_counter(), 0.0, 0
        # By way of a shell, because a process's peak memory starts from that of its parent.
        words = ["sh", "-c", '"$@" &', "sh", sys.executable, *map(str, command)]
        subprocess.run(words, stdout=out, stderr=subprocess.DEVNULL, check=True)
        with suppress(ChildProcessError):
            while usage := os.wait4(-1, 0)[2]:
                processor, peak = processor + usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss)
        wall = time.perf_counter() - start
        out.seek(0)
        return Run(wall, processor, peak / 1024, out.read().splitlines())


def firstread(home, *arguments):
    return run("-m", "firstread", "--home", home, *arguments)
