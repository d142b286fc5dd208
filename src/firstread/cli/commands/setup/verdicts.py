"""`eval` on folders of labelled verdicts: whole reviews, in a home that is thrown away."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from firstread.cli import inputs
from firstread.cli.session import Session
from firstread.domain.deal import DealContext, EngineName
from firstread.domain.errors import Refused
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.domain.team import DEFAULT_TEAM
from firstread.llm.settings import check_ready
from firstread.local.home import open_home
from firstread.playbook.library import Library
from firstread.training import verdicts
from firstread.training.verdicts import Contract, Reviewed
from firstread.workflow import reviews
from firstread.workflow.advance import advance
from firstread.workflow.intake.submit import Order, submit


def reviewed(labelled: Sequence[tuple[Path, Contract]], engine: EngineName, jobs: int) -> list[Reviewed]:
    """All are taken in first, so that a slip in the folder costs no request."""
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        home = open_home(Path(scratch))
        if engine != "local":
            check_ready(home, engine)
        submitted = [_submitted(home, folder, contract, engine) for folder, contract in labelled]
        return list(pool.map(lambda each: _finished(home, *each), submitted))


def report(session: Session, contracts: Sequence[Contract], run: Sequence[Reviewed], *, misses: bool) -> None:
    by_file = {each.file: each for each in run}
    paired = [(contract, by_file[contract.file]) for contract in contracts if contract.file in by_file]
    if not paired:
        raise Refused("No labelled contract is in the saved run: files are matched by name.")
    for _, each in paired:
        if trouble := (each.usage and each.usage.unanswered) or (not each.findings and " ".join(each.warnings)):
            session.complain(f"{each.file}: {trouble}")
    for miss in verdicts.misses(paired) if misses else ():
        session.say(miss)
    for score in verdicts.scores(paired):
        shares = score.model_dump(exclude={"rules", "verdicts"}, exclude_none=True)
        lines = (f"  {name.replace('_', ' '):<20}{share:.1%}" for name, share in shares.items())
        heading = f"\n{score.rules.capitalize()} rules: {score.verdicts} verdicts on {len(paired)} contracts"
        session.emit(score, "\n".join([heading, *lines]))
    if used := verdicts.effort(paired):
        session.emit(
            used,
            f"\nThe median contract took {used.requests:g} requests, {used.input_tokens:,.0f} tokens in and "
            f"{used.output_tokens:,.0f} out, and ${used.dollars:.4f} at list prices. "
            f"The most was {used.most_requests} requests and ${used.most_dollars:.4f}.",
        )


def _submitted(home: Home, folder: Path, contract: Contract, engine: EngineName) -> tuple[Review, tuple[str, ...]]:
    path = verdicts.playbook_of(folder, contract)
    library = Library.starters().including_file(path)
    playbook = library.playbook(name := library.name_of(path.name))
    if strays := contract.rules.keys() - {rule.id for rule in playbook.rules}:
        raise Refused(f"{contract.file} has a label for {min(strays)}, which is no rule of {contract.playbook}.")
    ours = DealContext(names=(contract.party,)) if contract.party else DealContext(side=playbook.side)
    order = Order(context=ours.but(playbook=name), engine=engine, library=library)
    review = submit(home, DEFAULT_TEAM, [inputs.load(contract.file, folder / contract.file)], order)
    return review, tuple(rule.id for rule in playbook.rules if rule.is_prose)


def _finished(home: Home, review: Review, in_prose: tuple[str, ...]) -> Reviewed:
    while (review := advance(home, review.team, review.id)).is_working:
        time.sleep(1)
    found = reviews.report(home, review) or Report()
    warnings = (*filter(None, [review.reason]), *found.warnings)
    return Reviewed(file=review.file, findings=found.findings, in_prose=in_prose, warnings=warnings, usage=found.usage)
