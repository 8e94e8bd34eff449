import pytest

from tests.web.stage import SIZES, open_stage


@pytest.fixture(scope="package")
def shared_stage():
    """One browser for this whole folder. No asynchronous test can run while it is open."""
    with open_stage(reduced_motion="reduce") as stage:
        yield stage


@pytest.fixture
def stage(shared_stage):
    shared_stage.resize(SIZES[0])
    yield shared_stage
    problems, shared_stage.problems[:] = [*shared_stage.problems], []
    assert problems == []
