import pytest

from tests.support.tournament import QUICK


@pytest.fixture
async def site(serve):
    return await serve(**QUICK)
