"""Stock replies for the loopback server: well-formed and cited, chosen by word overlap, with no judgement in them."""

import re


def stock_answer(request):
    return _BY_TASK[request.task](request)


def cite(request, words):
    return {"id": request.id_of(words), "words": words}


def judgement(position, *citations, reason="As the clause says."):
    return {"citations": list(citations), "position": position, "reason": reason}


def draft(key, *changes, heading="", new_clause="", comment="We ask for this change."):
    return {"key": key, "changes": list(changes), "heading": heading, "new_clause": new_clause, "comment": comment}


def sighting(request, words, x="them", *figures, says="yes", limit="each"):
    return cite(request, words) | {"says": says, "x": x, "figures": [cite(request, f) for f in figures], "limit": limit}


def reading(request, passages, us="", them="", left_to=None):
    """`passages` are by subject, or by a statement's own words. The contract is silent on the others."""
    subjects = [
        {
            "subject": name,
            "passages": passages.get(name) or passages.get(words, []),
            "left_to": (left_to or {}).get(name, ""),
        }
        for name, words in subjects_in(request).items()
    ]
    return {"us": us, "them": them, "subjects": subjects, "concerns": []}


def subjects_in(request):
    return dict(re.findall(r"^([\w-]+): (.*)$", request.prompt.partition("<subjects>")[2], re.MULTILINE))


def asks_in(request):
    """The sentences at issue, by key."""
    found = re.findall(r'<ask key="(.*?)">.*?Sentences at issue: (.*?)\n', request.prompt, re.DOTALL)
    return {key: list(map(int, re.findall(r"\d+", ids))) for key, ids in found}


def types_in(request):
    return dict(re.findall(r"^([a-z]\w+): (.*)$", request.system, re.MULTILINE))


def _stems(text):
    return {word[:5] for word in re.findall(r"[a-z]{3,}", text.lower())}


def _nearest(request, text):
    wanted = _stems(text)
    best = max(request.sentences.items(), key=lambda item: len(wanted & _stems(item[1])), default=None)
    return [{"id": best[0], "words": " ".join(best[1].split()[:8])}] if best and wanted & _stems(best[1]) else []


def _extraction(request):
    clauses = []
    for name in types_in(request):
        ids = [number for number, text in request.sentences.items() if _stems(name) <= _stems(text)]
        clauses.append({"type": name, "status": "found" if ids else "absent", "ids": ids[:3]})
    return {"clauses": clauses}


def _reading(request):
    """The nearest sentence is unclear for every subject, which leaves each rule to a worker."""
    unclear = {"says": "unclear", "x": "both", "figures": [], "limit": "each"}
    asked = subjects_in(request).items()
    return reading(request, {name: [near | unclear for near in _nearest(request, words)] for name, words in asked})


def _judgement(request):
    citations = _nearest(request, re.search(r"<rule>(.*)</rule>", request.prompt, re.DOTALL)[1])
    return judgement("none" if citations else "absent", *citations, reason="The stock reply gives no reason.")


def _drafts(request):
    return {"drafts": [_draft(request, key, ids) for key, ids in asks_in(request).items()]}


def _draft(request, key, ids):
    if not ids:
        return draft(key, heading="Further terms", new_clause="The parties shall agree further terms in writing.")
    text = request.sentences[ids[0]]
    return draft(key, {"id": ids[0], "old": text, "new": f"{text.rstrip('.')}, unless agreed otherwise."})


def _answer(request):
    citations = _nearest(request, re.search(r"<question .*?>(.*)</question>", request.prompt, re.DOTALL)[1])
    return {"citations": citations, "answered": bool(citations), "short": "yes", "answer": "See the passage."}


_BY_TASK = {
    "extraction": _extraction,
    "judgement": _judgement,
    "drafts": _drafts,
    "reading": _reading,
    "probe": lambda request: {"ok": True},
    "answer": _answer,
    "plan": lambda request: {"steps": []},
}
