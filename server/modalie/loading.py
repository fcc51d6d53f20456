"""A model folder to a `Pipeline`, in this process and in its workers."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from modalie.errors import ModelError
from modalie.inference.analyzer import Analyzer
from modalie.inference.manifest import Manifest, shipped_model
from modalie.inference.session import Device, Graph, Session
from modalie.pipeline import Pipeline, terms_from
from modalie.runtime.cores import usual_threads

if TYPE_CHECKING:
    from modalie.pipeline import GivenTerms


def load(
    model: str | os.PathLike[str] | None = None,
    *,
    device: str = "auto",
    threads: int | None = None,
    terms: "GivenTerms" = None,
) -> Pipeline:
    """The pipeline on the shipped model, or on the one in the folder `model`. Nothing is downloaded."""
    folder = Path(model) if model is not None else shipped_model()
    linking = terms_from(terms)
    pipeline = with_workers(Analyzer(folder, device, threads or usual_threads()), folder, threads)
    pipeline.terms = linking
    return pipeline


def with_workers(analyzer: Analyzer, folder: Path, threads: int | None) -> Pipeline:
    """Workers borrow the GPU's graph: each would otherwise hold a CUDA context and a copy of the model."""
    if (usual_threads() if threads is None else threads) == 1:
        return Pipeline(analyzer, 1)
    session = analyzer.session
    borrowed = (session.lent(), session.device) if session.graph.pads else None
    return Pipeline(analyzer, threads, partial(_load_in_worker, folder.resolve(), analyzer.manifest, borrowed))


def _load_in_worker(folder: Path, manifest: Manifest, borrowed: tuple[Graph, Device] | None) -> Pipeline:
    pipeline = Pipeline(Analyzer(folder, Session(*borrowed) if borrowed else "cpu"), threads=1)
    if pipeline.analyzer.manifest != manifest:
        raise ModelError(f"{folder} has changed since it was loaded")
    pipeline.warm_up()
    return pipeline
