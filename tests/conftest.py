import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")

# No test may reach a real account, whatever the shell that started it holds.
for name in [
    name for name in os.environ if name.startswith(("AWS_", "ANTHROPIC_", "OPENAI_", "FIRSTREAD_", "LANGSMITH_"))
]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    ANTHROPIC_BASE_URL="http://127.0.0.1:9",
    OPENAI_BASE_URL="http://127.0.0.1:9",
)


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
