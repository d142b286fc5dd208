"""Deploys an earlier commit to the emulator, pauses a review, updates the stack to this checkout, and approves it.

python -m benchmarks.aws.update [COMMIT]    # by default e095691, which is 0.1.0. It needs the git history
"""

import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.targets import finish, require
from firstread.workflow import review_index, reviews, teams
from firstread.workflow.decisions import access
from infra import tools
from testbed import hosting
from testbed.emulator import emulator, wait_for
from testbed.mailbox import Mailbox, link_in
from testbed.stack import ARCHITECTURE, NAME, Stack

STORES = ("table", "inbox_bucket", "work_bucket", "results_bucket", "signing_secret", "base_url")


def checked_out(commit, folder):
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=tools.ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    (folder / ".tools").symlink_to(tools.TOOLS)
    subprocess.run([sys.executable, "-m", "infra.package", "--architecture", ARCHITECTURE], cwd=folder, check=True)
    return folder


def pause_a_review(stack, earlier):
    """All that is stored is written by the earlier code. Gives the reviewer's mailbox and link."""
    stack.deploy(template=earlier / "template.yaml")
    team = ["team", "set", "--stack", NAME, "--party", hosting.PARTY, "--reviewer", "counsel@example.com"]
    environment = stack.emulator.environment | {"PYTHONPATH": str(earlier / "src")}
    subprocess.run([sys.executable, "-m", "firstread", *team], env=environment, check=True, capture_output=True)
    (reviewer,) = teams.get(stack.home, "default").reviewers
    counsel = Mailbox(stack.clients, stack.home.notifier.topic("default", reviewer))
    stack.upload("default/paused.txt", hosting.contract())
    link = link_in(wait_for("the link", counsel.all, 300)[0])
    wait_for("the job to end", stack.is_idle)
    return counsel, link


def main(commit="e095691"):
    with tempfile.TemporaryDirectory() as folder:
        earlier = checked_out(commit, Path(folder, "earlier"))
        with emulator(Path(folder)) as running:
            stack = Stack(running)
            counsel, link = pause_a_review(stack, earlier)
            paused, before = stack.settled("default", "paused.txt"), stack.settings
            findings = [(each.rule, each.verdict) for each in reviews.report(stack.home, paused).findings]
            require(f"{commit} pauses the review, with {len(findings)} findings", paused.is_open_for_decision)

            stack.deploy()
            kept = all(getattr(before, name) == getattr(stack.settings, name) for name in STORES)
            require("the update keeps the stores, the signing key and the address", kept)
            require("the old link opens the review", "laws of the State of Texas" in stack.get(link).text)
            stack.sweep()
            member = access.Member(team := teams.get(stack.home, "default"), team.reviewers[0])
            cookie = {"cookie": f"firstread={access.cookie(stack.home, member)}"}
            inbox = f"{stack.settings.base_url}/inbox"
            require("the inbox lists it", "paused.txt" in stack.get(inbox, headers=cookie).text)
            later = replace(stack.home, now=lambda: stack.home.now() + review_index.OLD_WRITERS_GONE)
            review_index.build(later, ["default"])
            require("and does so from the index", "paused.txt" in stack.get(inbox, headers=cookie).text)

            stack.post(link, data={"action": "approve"})
            approved = stack.settled("default", "paused.txt")
            require("the old link approves it", approved.status == "approved")
            after = [(each.rule, each.verdict) for each in reviews.report(stack.home, approved).findings]
            require("its findings are those that the reviewer saw", after == findings)
            memo = stack.home.results.get(approved.outputs["memo"])
            require(f"this version writes its results: {', '.join(approved.outputs)}", b"Texas" in memo)
            require("among them one that only this version writes", "business_summary" in approved.outputs)
            stack.upload("default/next.txt", hosting.contract(1))
            wait_for("the next link", lambda: counsel.about("next.txt"), 300)
            require("a new upload is reviewed", stack.settled("default", "next.txt").score is not None)
    finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
