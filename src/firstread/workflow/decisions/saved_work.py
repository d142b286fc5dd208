"""A reviewer's work in progress on one round, which several tabs and devices may be saving at once."""

from collections.abc import Mapping
from typing import Self

from firstread.domain.deal import DealContext
from firstread.domain.errors import NotFound
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Addition, Answer, Review
from firstread.review.files import ReviewFiles
from firstread.workflow.hashing import digest
from firstread.workflow.records import Records

CHOICE, CONCERN, ADDITION, KEEP = "choice.", "concern.", "add.", "keep."  # each begins the names of parts


class Work(Stored):
    """An answer in the parts that are merged apart: each finding, each addition, the notes, and so on."""

    parts: dict[str, Answer] = {}  # noqa: RUF012

    @classmethod
    def of(cls, answer: Answer, additions: Mapping[str, Addition]) -> Self:
        """`additions` stands for the answer's own, each under an id that it keeps while it is typed."""
        parts = {
            **{CHOICE + choice.rule: Answer(choices=(choice,)) for choice in answer.choices},
            **{CONCERN + name: Answer(concerns={name: response}) for name, response in answer.concerns.items()},
            **{ADDITION + key: Answer(additions=(addition,)) for key, addition in additions.items()},
            **{KEEP + name: Answer(keep={name: goes_out}) for name, goes_out in answer.keep.items()},
            "notes": Answer(notes=answer.notes),
            "context": Answer(context=answer.context),
        }
        return cls(parts={name: part for name, part in parts.items() if part != Answer()})

    @property
    def answer(self) -> Answer:
        parts = self.parts.values()
        return Answer(
            notes=self.parts.get("notes", Answer()).notes,
            choices=tuple(choice for part in parts for choice in part.choices),
            concerns={name: response for part in parts for name, response in part.concerns.items()},
            additions=tuple(self.additions.values()),
            context=self.parts["context"].context if "context" in self.parts else DealContext(),
            keep={name: goes_out for part in parts for name, goes_out in part.keep.items()},
        )

    @property
    def additions(self) -> dict[str, Addition]:
        return {name.removeprefix(ADDITION): each for name, part in self.parts.items() for each in part.additions}

    @property
    def digests(self) -> dict[str, str]:
        return {name: digest(p.model_dump_json(), 12) for name, p in self.parts.items()}

    def merged(self, posted: "Work", seen: Mapping[str, str]) -> Self:
        """Takes only what a tab has changed since it last held the parts whose digests are `seen`."""
        now = posted.digests
        kept = {name: part for name, part in self.parts.items() if name in now or name not in seen}
        return self.but(parts=kept | {name: p for name, p in posted.parts.items() if now[name] != seen.get(name)})


def load(home: Home, review: Review, by: str) -> Work:
    return _records(home, review).get(_key(review, by)) or _from_format_1(home, review, by)


def save(home: Home, review: Review, by: str, posted: Work, seen: Mapping[str, str]) -> Work:
    """Gives all that is now saved, from every tab."""
    return _records(home, review).update(
        _key(review, by), lambda saved: (saved or _from_format_1(home, review, by)).merged(posted, seen)
    )


def forget(home: Home, review: Review) -> None:
    for key, _ in _records(home, review).items():
        _records(home, review).delete(key)


def _from_format_1(home: Home, review: Review, by: str) -> Work:
    """Work saved in format 1, which kept the whole answer in one blob."""
    try:
        data = home.blobs.get(f"{ReviewFiles(home.blobs, review).prefix}draft-{_key(review, by)}.json")
    except NotFound:
        return Work()
    answer = Answer.model_validate_json(data)
    return Work.of(answer, {str(number): each for number, each in enumerate(answer.additions)})


def _key(review: Review, by: str) -> str:
    return f"{review.round}-{by.encode().hex()[:200]}"


def _records(home: Home, review: Review) -> Records[Work]:
    return Records(home.table, f"work#{review.team}/{review.id}", Work)
