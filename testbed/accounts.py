"""No test or benchmark may reach a real account, whatever the shell that started it holds."""

import os


def use_no_account():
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
