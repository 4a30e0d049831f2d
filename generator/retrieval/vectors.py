"""Flat inner-product FAISS indexes, kept as bytes: on Windows FAISS cannot open a path that is not ASCII."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any

import numpy as np

from generator.retrieval.models import Floats


def serialize(vectors: Floats) -> bytes:
    index = _faiss().IndexFlatIP(vectors.shape[1])
    index.add(vectors)
    return bytes(_faiss().serialize_index(index))


class Vectors:
    """One index of the rows of all the parts, in order. FAISS loads only when it is first searched."""

    def __init__(self, *parts: bytes) -> None:
        self._parts = parts

    def cosines(self, query: Floats) -> Floats:
        """The query's cosine with every row."""
        with _one_thread():
            _, found, rows = self._index.range_search(query[np.newaxis], -2.0)
        cosines = np.zeros(self._index.ntotal, np.float32)
        cosines[rows] = found
        return cosines

    @cached_property
    def _index(self) -> Any:
        first, *others = (_faiss().deserialize_index(np.frombuffer(part, np.uint8)) for part in self._parts)
        for other in others:
            first.merge_from(other)
        return first


@contextmanager
def _one_thread() -> Iterator[None]:
    """The limit is put back, since torch may share FAISS's OpenMP runtime."""
    threads = _faiss().omp_get_max_threads()
    _faiss().omp_set_num_threads(1)
    try:
        yield
    finally:
        _faiss().omp_set_num_threads(threads)


@cache
def _faiss() -> Any:
    if sys.platform == "darwin":
        # There, torch and FAISS each bring an OpenMP runtime, and crash unless torch's loads first.
        import torch  # noqa: F401
    import faiss

    return faiss
