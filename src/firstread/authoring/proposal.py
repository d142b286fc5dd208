"""A playbook that nobody has accepted yet."""

from firstread.domain.model import Model
from firstread.playbook.formats.yaml_text import whole_yaml
from firstread.playbook.schema import Playbook


class Proposal(Model):
    playbook: Playbook
    notes: tuple[str, ...] = ()  # how the source was read, and what was left out

    @property
    def text(self) -> str:
        return whole_yaml(self.playbook)
