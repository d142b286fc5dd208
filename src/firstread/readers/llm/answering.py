"""A short answer to a question about one contract, with checked quotes."""

from collections.abc import Sequence

from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.domain.errors import Waiting
from firstread.domain.facts import Brief
from firstread.domain.question import Reply
from firstread.llm.errors import Fault, Unusable
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import Answer
from firstread.readers.local import questions
from firstread.readers.local.search import search


def answer(chat: Chat, document: Document, brief: Brief, clauses: Sequence[Clause], question: str) -> Reply:
    local = questions.answer(document, brief, clauses, question)
    excerpt = Excerpt(document)
    text = excerpt.show_in_context(local.quotes, search(document, question, 10))
    unchecked: list[str] = []

    def accept(reply: Answer) -> Reply:
        if not reply.answered:
            return _silent(chat, document, local)
        unchecked.append(reply.answer)
        if not (quotes := excerpt.cited(reply.citations)):
            raise Unusable("it cited nothing")
        excerpt.check_quotations(reply.answer, question)
        return local.but(answered=True, answer=reply.answer, quotes=quotes)

    try:
        return chat.ask("answer", Answer, accept, excerpt.run_tool, question=question, passages=text)
    except (Fault, Waiting) as fault:
        if unchecked:
            words = f"Unsupported, as no quote for it could be verified: {unchecked[-1]}"
            return Reply(question=question, answered=False, answer=words, quotes=())
        why = fault if isinstance(fault, Fault) else "the API was busy"
        return local.but(
            fault=str(why),
            answer=f"{local.answer} (This is the local engine's answer. {chat.name} gave none, as {why}.)",
        )


def _silent(chat: Chat, document: Document, local: Reply) -> Reply:
    if local.answered:
        return local.but(
            answered=False, answer=f"{chat.name} found no answer in the contract. These passages come nearest."
        )
    unread = " But part of it could not be read." if document.unread else ""
    return local.but(answer=f"The contract doesn't say.{unread}", quotes=())
