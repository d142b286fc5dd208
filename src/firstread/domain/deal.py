"""What the team knows of a deal that the contract itself does not say."""

from typing import Literal

from firstread.domain.clause import ContractType
from firstread.domain.model import Model

EngineName = Literal["local", "claude", "openai"]


class DealContext(Model):
    names: tuple[str, ...] = ()  # ours: entities, aliases, or our defined name in this contract
    side: str | None = None
    side_is_usual: bool = False  # it is only the team's usual one, so the contract's own roles prevail
    playbook: str | None = None  # one of the team's, applied whatever the contract's type
    contract_type: ContractType | None = None
    paper: Literal["ours", "theirs"] | None = None
    strictness: Literal["standard", "strict"] = "standard"  # strict: a fallback is not good enough
    value: float | None = None
    instructions: str | None = None
    matter: str | None = None
    follows: str | None = None  # the review of the last draft, where a person has said which it is
    executed: bool = False  # already signed: it is recorded, not negotiated
    from_uploader: bool = False  # some of this came with the upload, so a reviewer must see the result

    def overridden_by(self, other: "DealContext") -> "DealContext":
        sided = {"side_is_usual": other.side_is_usual} if other.side else {}
        return self.but(**other.model_dump(exclude_defaults=True) | sided)
