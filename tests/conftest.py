import pytest
from hypothesis import HealthCheck, settings

from testbed.accounts import use_no_account

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")
use_no_account()


@pytest.fixture
def office(tmp_path):
    from tests.support.homes import Office

    return Office(tmp_path / "home")


@pytest.fixture
def claude(monkeypatch):
    from tests.support.claude_server import ClaudeServer

    with ClaudeServer() as server:
        for name, value in {**server.environment, "FIRSTREAD_CLAUDE_BACKOFF": "0"}.items():
            monkeypatch.setenv(name, value)
        yield server
    assert server.rejected == []
