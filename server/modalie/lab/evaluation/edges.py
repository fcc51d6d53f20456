"""`judge` against labelled edges."""

from collections.abc import Sequence
from pathlib import Path

from modalie.lab.corpora.edges import read_edges
from modalie.lab.evaluation.tagging import Scores, calibration_error, share
from modalie.pipeline import Pipeline

Outcome = tuple[str | None, frozenset[str], float]  # a verdict, the right ones, and its trust


def edge_scores(pipeline: Pipeline, path: Path, data: Path | None) -> Scores:
    labelled = read_edges(path, data)
    judged = zip(pipeline.judge_all(one.passage for one in labelled), labelled, strict=True)
    return verdict_scores(
        [
            (verdict.verdict, label.verdicts, verdict.trust or 0.0)
            for verdicts, one in judged
            for verdict, label in zip(verdicts, one.labels, strict=True)
        ]
    )


def verdict_scores(outcomes: Sequence[Outcome]) -> Scores:
    return {
        "edges": len(outcomes),
        "false facts": share([verdict == "fact" for verdict, right, _ in outcomes if "fact" not in right]),
        "facts kept": share([verdict == "fact" for verdict, right, _ in outcomes if right == {"fact"}]),
        "right verdict": share([verdict in right for verdict, right, _ in outcomes]),
        "trust calibration error": calibration_error([(trust, verdict in right) for verdict, right, trust in outcomes]),
    }
