"""`train` and `eval`: for those who own the model."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from firstread.cli import inputs, saving
from firstread.cli.session import Session
from firstread.domain.deal import EngineName
from firstread.domain.errors import Refused

if TYPE_CHECKING:
    from firstread.training.labelled import Labelled
    from firstread.training.predictions import Prediction
    from firstread.training.scoring import Figure

Sets = Annotated[
    list[Path],
    typer.Argument(
        metavar="SET...",
        help="Folders of labelled verdicts; one in BEIR's layout; or CUAD, ContractNLI or exported corrections.",
    ),
]
Save = Annotated[
    Path | None, typer.Option(help="Write each contract's result to this file, a JSON object a line; or a TREC run.")
]


def train(
    ctx: typer.Context,
    sets: Annotated[
        list[Path],
        typer.Argument(
            metavar="SET...", help="CUAD, ContractNLI, exported corrections, and the texts of our own labels."
        ),
    ],
    out: Annotated[
        Path, typer.Option(help="The folder for the weights. Name it in FIRSTREAD_MODEL to use them.")
    ] = Path("firstread-model"),
    seed: int = 0,
    effort: Annotated[float, typer.Option(min=0.001, help="How long to tune, as a share of the usual.")] = 1,
    save: Save = None,
) -> None:
    from firstread.training.labelled import check_enough
    from firstread.training.predictions import write_predictions
    from firstread.training.sources import gather

    session, corpus = Session(ctx), gather(sets)
    contracts = [source.public for source in corpus.sources if source.public]
    check_enough(contracts)
    try:
        from firstread.training import train as training
    except ModuleNotFoundError as error:
        raise Refused(f"Training needs {error.name}: install firstread[train].") from None
    saving.check(save)
    if corpus.missing:
        session.say(
            f"The texts of {corpus.missing} labelled contracts are not among the sets: the model will be weaker."
        )
    predictions = training.train(corpus, out, seed, effort, session.say)
    if save:
        write_predictions(save, predictions)
    session.say(f"The model is in {out}. These figures are from contracts that were held out of it.")
    _report(session, contracts, predictions, None)


def evaluate(
    ctx: typer.Context,
    sets: Sets,
    engine: inputs.Engine = None,
    predictions: Annotated[Path | None, typer.Option(help="Score this saved run instead of running an engine.")] = None,
    against: Annotated[Path | None, typer.Option(help="A saved run to compare with, contract by contract.")] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, help="Only the first so many contracts, or of each folder.")
    ] = None,
    save: Save = None,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="With folders: contracts to review at once.")] = 1,
    misses: Annotated[
        bool, typer.Option("--misses", help="With folders: list each verdict that is not right.")
    ] = False,
) -> None:
    saving.check(save)
    if any((path / "corpus.jsonl").is_file() for path in sets):
        if len(sets) > 1 or against or predictions or limit or engine not in (None, "local"):
            raise Refused("A folder in BEIR's layout is ranked on its own, and takes only --save.")
        _evaluate_search(Session(ctx), sets[0], save)
        return
    if any(path.is_dir() for path in sets):
        if against or not all(path.is_dir() for path in sets):
            raise Refused("Folders of verdicts are scored on their own, without other sets or --against.")
        _evaluate_verdicts(Session(ctx), sets, engine or "local", predictions, limit, save, jobs, misses=misses)
        return
    from firstread.training.predictions import read_predictions, write_predictions

    session, contracts = Session(ctx), _load(sets)[:limit]
    other = read_predictions(against) if against else None
    run = read_predictions(predictions) if predictions else [_run(session, engine, each) for each in contracts]
    if save:
        write_predictions(save, run)
    _report(session, contracts, run, other)
    if not predictions:
        session.say("A score means nothing on contracts that the model was trained on.")


def _evaluate_search(session: Session, folder: Path, save: Path | None) -> None:
    from firstread.training import retrieval

    run = retrieval.ranked(folder)
    if save:
        save.write_text("".join(retrieval.trec(run)), encoding="utf-8")
    session.say(f"Ranked {len(run)} queries. A score means nothing on those that the model was trained on.")
    for path in sorted(folder.glob("qrels/*.tsv")):
        if found := retrieval.scored(path.stem, run, retrieval.ratings(path)):
            session.emit(found, f"{found.split}: {found.queries} queries, NDCG@5 {found.ndcg_at_5:.3f}")


def _evaluate_verdicts(
    session: Session,
    folders: Sequence[Path],
    engine: EngineName,
    saved: Path | None,
    limit: int | None,
    save: Path | None,
    jobs: int,
    *,
    misses: bool,
) -> None:
    from firstread.cli.commands.setup.verdicts import report, reviewed
    from firstread.training import verdicts

    labelled = [(folder, contract) for folder in folders for contract in verdicts.load(folder)[:limit]]
    if len({contract.file for _, contract in labelled}) < len(labelled):
        raise Refused("Two labelled contracts have the same file name.")
    run = verdicts.read_run(saved) if saved else reviewed(labelled, engine, jobs)
    if save:
        save.write_text("".join(f"{each.model_dump_json()}\n" for each in run), encoding="utf-8")
    report(session, [contract for _, contract in labelled], run, misses=misses)


def _load(sets: Sequence[Path]) -> list["Labelled"]:
    from firstread.training.labelled import load

    return [contract for path in sets for contract in load(path)]


def _run(session: Session, name: EngineName | None, contract: "Labelled") -> "Prediction":
    from firstread.cli.commands.lookup.extract import extracted, scratch_engine
    from firstread.training.predictions import Prediction

    with scratch_engine(name) as engine:
        _, clauses = extracted(engine, contract.document, list(contract.labels))
        for warning in usage.warnings if (usage := engine.usage()) else ():
            session.say(f"{contract.title}: {warning}")
    return Prediction.of(contract.title, clauses, {})


def _report(
    session: Session, contracts: Sequence["Labelled"], run: Sequence["Prediction"], other: Sequence["Prediction"] | None
) -> None:
    from firstread.training.scoring import score

    runs = [{each.title: each for each in one} for one in (run, other) if one is not None]
    shared = [contract for contract in contracts if all(contract.title in one for one in runs)]
    if not shared:
        raise Refused("No contract of the labelled set is among the predictions: files are matched by title.")
    for group in score(shared, *runs):
        lines = [f"\n{group.group}: {group.contracts} contracts, with 95% intervals"]
        for name, figure in group.figures.items():
            gain = f"   gain {_shown(group.gain[name], '+.3f')}" if name in group.gain else ""
            lines.append(f"  {name:<20} {_shown(figure, '.3f')}{gain}")
        session.emit(group, "\n".join(lines))


def _shown(figure: "Figure", form: str) -> str:
    return f"{figure.value:{form}} ({figure.low:{form}} to {figure.high:{form}})"
