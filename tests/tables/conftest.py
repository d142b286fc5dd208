import pytest

from tests.support.site import behind_gateway


@pytest.fixture
def site(tmp_path):
    return behind_gateway(tmp_path / "home")
