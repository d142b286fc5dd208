import pytest

from firstread.aws import home as aws
from testbed.aws import moto_stack


@pytest.fixture
def moto():
    with moto_stack() as resources:
        yield resources


@pytest.fixture
def clients(moto):
    return moto[0]


@pytest.fixture
def settings(moto):
    return moto[1]


@pytest.fixture
def home(moto):
    return aws.wire(*moto)
