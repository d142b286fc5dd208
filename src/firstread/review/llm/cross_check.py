"""The local reader checks the language model. It can't overrule a finding, but it can have one read again."""

from firstread.domain.reviews.finding import Finding
from firstread.drafting.context import DraftingContext
from firstread.judging.leanings import bare_reason, doubted
from firstread.llm.errors import Fault
from firstread.readers.llm.conversation import Chat
from firstread.review.llm import judging
from firstread.review.llm.verdicts import worth_asking


def is_disputed(model: Finding, local: Finding) -> bool:
    """The model passes a sure breach, or rests on silence where the local reader has a passage to show."""
    if not model.is_raised:
        return _is_broken(local) or (local.is_raised and bool(local.quotes) and not model.quotes)
    return model.verdict == "missing" and not model.quotes and not local.is_raised and bool(local.quotes)


def doubted_if_disputed(chat: Chat, model: Finding, local: Finding) -> Finding:
    """A disputed finding is unsure until a second reading settles it, and stays so if none does."""
    if not is_disputed(model, local):
        return model
    reason = (
        f"{chat.name} and the local engine disagree. {chat.name}: {model.reason} Local engine: {bare_reason(local)}"
    )
    both = model.but(quotes=tuple(dict.fromkeys((*local.quotes, *model.quotes))), edits=(), fallbacks=())
    return doubted(both, local.leaning or local.verdict if not model.is_raised else model.verdict, reason)


def settled(chat: Chat, ctx: DraftingContext, model: Finding, local: Finding) -> Finding:
    """A worker reads a doubt again. Only the stronger model may pass what the local reader is sure is broken."""
    if model.is_raised or not _is_broken(local):
        model = _read_again(chat, ctx, model, local, strongly=False)
    if not model.is_raised and _is_broken(local):
        model = _read_again(chat, ctx, model, local, strongly=True)
        if not model.is_raised:
            chat.warn(f"Two readings passed “{model.title}”, which the local engine reads as broken. Check it.")
            remarked = judging.remarked(model, f"The local engine read it otherwise: {local.reason}")
            return judging.with_related(remarked, *local.quotes)
    return model


def _read_again(chat: Chat, ctx: DraftingContext, model: Finding, local: Finding, *, strongly: bool) -> Finding:
    finding = doubted_if_disputed(chat, model, local)
    if not worth_asking(ctx, finding):
        return finding
    # Nothing may be passed over in silence that the local reader holds against the contract.
    to_answer = local.quotes if is_disputed(model, local) or (local.is_raised and not model.quotes) else ()
    try:
        return judging.judge(chat, ctx, finding, "deep" if strongly else "judge", disputed=to_answer)
    except Fault as fault:
        chat.warn(f"“{finding.title}” is left unsure: it could not be read again, as {fault}.")
        return judging.remarked(finding, f"It could not be read again, as {fault}.")


def _is_broken(finding: Finding) -> bool:
    return finding.verdict in ("violates", "missing")
