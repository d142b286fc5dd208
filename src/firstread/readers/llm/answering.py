"""A short answer to a question about one contract, with checked quotes."""

from collections.abc import Sequence

from firstread.contract.quotes import holds_words
from firstread.domain.clause import Clause
from firstread.domain.document import Document, Quote
from firstread.domain.errors import Waiting
from firstread.domain.facts import Brief
from firstread.domain.portfolio.question import Reply
from firstread.llm.errors import Fault, Unusable
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import AnswerReply
from firstread.readers.local.asking.answer import answer as answer_locally
from firstread.readers.local.search import search

FURTHER_PASSAGES = 40  # of a contract that is too long to show whole


def answer(chat: Chat, document: Document, brief: Brief, clauses: Sequence[Clause], question: str) -> Reply:
    """The whole contract is the prefix, so each question after the first finds it cached."""
    local, excerpt = answer_locally(document, brief, clauses, question), Excerpt(document)
    room = chat.settings.part_characters
    whole, *rest = excerpt.parts(room)
    if rest:
        text = excerpt.show_in_context(local.quotes, search(document, question, FURTHER_PASSAGES), room // 4)
    else:
        text = excerpt.show_by_section(whole)
    doubt = local.but(answered=False, short="unsure" if local.kind == "yes_no" else None, unsure=True)
    unchecked: list[str] = []

    def accept(reply: AnswerReply) -> Reply:
        if not reply.answered:
            return _silent(chat, document, local, doubt, saw_all=not rest)
        unchecked.append(reply.answer)
        if not (quotes := excerpt.cited(reply.citations)):
            raise Unusable("it cited nothing")
        excerpt.check_quotations(reply.answer, question)
        short = _short(local, reply.short, quotes)
        return local.but(answered=True, answer=reply.answer, quotes=quotes, short=short, unsure=short == "unsure")

    us = next((party for party in brief.parties if brief.we and party.side == brief.we), None)
    asked = {"question": question, "kind": local.kind, "us": us, "side": brief.we, "text": text, "whole": not rest}
    try:
        return chat.ask("answer", AnswerReply, accept, excerpt.run_tool if rest else None, **asked)
    except (Fault, Waiting) as fault:
        if unchecked:
            return doubt.but(answer=f"Unsupported, as no quote for it could be verified: {unchecked[-1]}", quotes=())
        why = str(fault) if isinstance(fault, Fault) else "the API was busy"
        words = f"{local.answer} (This is the local engine's answer. {chat.name} gave none, as {why}.)"
        return local.but(answer=words, fault=why)


def _short(local: Reply, short: str, quotes: Sequence[Quote]) -> str:
    """A value stands alone in a table, so it has to be words of the passages cited."""
    if local.kind == "yes_no":
        if (word := short.casefold().rstrip(".")) not in ("yes", "no", "unsure"):
            raise Unusable("it gave no plain yes or no", '`short` must be "yes", "no" or "unsure"')
        return word
    is_quoted = short and any(holds_words(quote.text, short) for quote in quotes)
    return short if is_quoted else " ".join(quotes[0].text.split())


def _silent(chat: Chat, document: Document, local: Reply, doubt: Reply, *, saw_all: bool) -> Reply:
    if local.answered and local.short != "no":
        return doubt.but(answer=f"{chat.name} found no answer in the contract. These passages come nearest.")
    if document.unread:
        return doubt.but(answer="Can't tell: nothing on it was found, but part of the file could not be read.")
    if local.unsure and not saw_all:
        return doubt.but(answer=f"{chat.name} found no answer in the parts that it read. These passages come nearest.")
    short = "no" if local.kind == "yes_no" else None
    return doubt.but(answer="The contract doesn't say.", quotes=(), short=short, unsure=False)
