"""What an engine said of labelled contracts, in the form that `firstread extract --json` prints."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pydantic import ConfigDict, ValidationError

from firstread.domain.clause import Clause, ClauseStatus
from firstread.domain.document import Quote, Span
from firstread.domain.errors import Refused
from firstread.domain.model import Model


class Said(Model):
    model_config = ConfigDict(extra="ignore")

    type: str
    status: ClauseStatus
    unsure: bool = False
    confidence: float = 1.0
    value: str | None = None
    quotes: tuple[Quote, ...] = ()
    nearest: tuple[Quote, ...] = ()  # where a clause that was not found may be
    passages: tuple[Span, ...] = ()  # what a language model would be sent for this type


class Prediction(Model):
    model_config = ConfigDict(extra="ignore")

    file: str
    clauses: tuple[Said, ...] = ()

    @classmethod
    def of(cls, title: str, clauses: Iterable[Clause], passages: Mapping[str, Sequence[Span]]) -> "Prediction":
        said = [
            Said(
                type=clause.type,
                status=clause.status,
                unsure=clause.unsure,
                confidence=clause.confidence,
                value=clause.value,
                quotes=clause.quotes if clause.status in ("found", "denied") else (),
                nearest=() if clause.status in ("found", "denied") else clause.quotes,
                passages=tuple(passages.get(clause.type, ())),
            )
            for clause in clauses
        ]
        return cls(file=f"{title}.txt", clauses=tuple(said))

    @property
    def title(self) -> str:
        return Path(self.file).stem.strip()


def write_predictions(path: Path, predictions: Iterable[Prediction]) -> None:
    path.write_text("".join(f"{prediction.model_dump_json()}\n" for prediction in predictions), encoding="utf-8")


def read_predictions(path: Path) -> list[Prediction]:
    try:
        return [Prediction.model_validate_json(line) for line in path.read_bytes().split(b"\n") if line.strip()]
    except OSError as error:
        raise Refused(f"{path} can't be read: {error.strerror}.") from None
    except ValidationError:
        raise Refused(f"{path} is not the output of `firstread extract --json` or `firstread eval --save`.") from None
