"""A home on this machine, with its real server on a loopback port."""

from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx

from firstread.domain.ports import Home
from firstread.local import server
from firstread.local.home import open_home
from firstread.workflow import teams
from firstread.workflow.advance import advance
from firstread.workflow.decisions import access
from firstread.workflow.intake.submit import Order, submit
from testbed.serving import serving


@dataclass
class Site:
    home: Home
    client: httpx.Client  # signed in

    def review(self, file):
        review = advance(self.home, "default", submit(self.home, "default", [file], Order()).id)
        assert review.is_open_for_decision, review.reason
        return review

    def link(self, review):
        return access.review_link(self.home, teams.get(self.home, "default"), self.home.owner, review)


@contextmanager
def served(folder):
    with server.listen(0) as listener:
        base = f"http://127.0.0.1:{listener.getsockname()[1]}"
        home = replace(open_home(folder), base_url=lambda: base)
        client = httpx.Client(base_url=base, follow_redirects=True, timeout=120, trust_env=False)
        with serving(home, listener), client:
            client.post(access.sign_in_link(home, access.Member(teams.get(home, "default"), home.owner)))
            yield Site(home, client)
