import pytest

from tests.support.nodes import redis_nodes


@pytest.fixture
async def nodes(tmp_path):
    async with redis_nodes(tmp_path) as start:
        yield start
