"""The client that all tests share."""

import pytest

import forcemux as fmx


@pytest.fixture(scope="session")
def client():
    with fmx.Client(label="pytest") as made:
        yield made
