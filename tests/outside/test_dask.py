"""Keyphrases and a fit on a Dask cluster of two processes, bound to loopback."""

import pytest

from thermoviz import fit_vocabulary, iter_keywords
from thermoviz.vocabulary.file_format import to_bytes

distributed = pytest.importorskip("distributed", reason="needs dask[distributed]")

# Enough for several batches, some of them equal: Dask runs equal tasks once.
TEXTS = [
    "The glacier carves a trough, and the glacier leaves a moraine. " * 40,
    None,
    "We measured the specific heat of liquid helium. " * 40,
] * 600


@pytest.fixture(scope="module")
def executor():
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    )
    with cluster, distributed.Client(cluster) as client:
        yield client.get_executor()
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values()) > 1


def test_keyphrases_are_those_of_one_core(executor):
    own = fit_vocabulary(["The trough is a trough. " * 500], language="en")
    for vocabulary in (None, own):
        there, here = (
            [
                [(*each, each.offsets) for each in found]
                for found in iter_keywords(TEXTS, vocabulary=vocabulary, executor=where)
            ]
            for where in (executor, None)
        )
        assert there == here
        assert [found and found[0][0] for found in there[:2]] == ["glacier", []]


def test_a_vocabulary_is_that_of_one_core(executor):
    texts = list(filter(None, TEXTS))
    assert to_bytes(fit_vocabulary(texts, executor=executor)) == to_bytes(fit_vocabulary(texts))
