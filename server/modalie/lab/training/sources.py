"""Which labelled sentences a recipe trains on."""

from collections.abc import Iterator
from pathlib import Path

from modalie.errors import ModalieError
from modalie.inference.analyzer import Analyzer
from modalie.inference.manifest import shipped_model
from modalie.lab.corpora import read_corpus
from modalie.lab.corpora.labelled import Labelled, LabelledVerb, as_labelled
from modalie.lab.corpora.mist import FOLDS, domain_of, full_texts, mist_papers
from modalie.lab.corpora.passages import is_set_aside
from modalie.lab.training.recipe import Recipe, Source
from modalie.lab.training.views import mapped, viewed
from modalie.scheme import READINGS
from modalie.syntax.analysis import Analysis


def read_sources(recipe: Recipe, folder: Path, data: Path | None) -> list[list[Labelled]]:
    """Each source's sentences, less all that is held out."""
    docs, sentences = _held_out(recipe, data)
    sources = []
    for source in recipe.sources:
        paths = [*(folder / name for name in source.labels), *(recipe.path(data, name) for name in source.data)]
        rows = [row for path in paths for row in read_corpus(path, data, recipe.tags)]
        rows = [row for row in rows if row.doc not in docs and not is_set_aside(row.doc)]
        rows = _with_verbs_joined(list(_each_modal_once([row for row in rows if row.sentence not in sentences])))
        if source.teacher:
            rows = taught(rows, shipped_model() if source.teacher == "shipped" else folder / source.teacher)
        rows = viewed([_for_tasks(mapped(row) if source.mapped else row, source) for row in rows], recipe)
        sources.append([row for row in rows if row.has_labels or recipe.distil])
        if not sources[-1]:
            raise ModalieError(f"no labelled sentence to train on in {', '.join(map(str, paths))}")
    return sources


def varied_sentences() -> list[Labelled]:
    """Unlabelled sentences of our own, which ship with the package."""
    return read_corpus(Path(__file__).with_name("sentences.jsonl"), None)


def validation_fold(recipe: Recipe) -> int | None:
    return (recipe.held_out_fold or 0) % FOLDS + 1 if recipe.patience else None


def _held_out(recipe: Recipe, data: Path | None) -> tuple[set[str], set[str]]:
    """Papers, and sentences. A paper's sentences count too, since trees don't name their paper."""
    docs = {
        doc
        for doc, paper in mist_papers(data).items()
        if paper.fold in (recipe.held_out_fold, validation_fold(recipe))
        or (paper.noncommercial and not recipe.noncommercial)
        or domain_of(doc) in recipe.without_domains
    }
    sentences = {text for (doc, _), text in full_texts(data).items() if doc in docs} if data else set()
    for name in recipe.held_out:
        sentences |= {row.sentence for row in read_corpus(recipe.path(data, name), data)}
    return docs, sentences


def _each_modal_once(rows: list[Labelled]) -> Iterator[Labelled]:
    """Where files overlap, the first one's functions hold."""
    seen: set[tuple[str, int]] = set()
    for row in rows:
        yield row.but(modals=[modal for modal in row.modals if (row.sentence, modal.start) not in seen])
        seen.update((row.sentence, modal.start) for modal in row.modals)


def _with_verbs_joined(rows: list[Labelled]) -> list[Labelled]:
    """A sentence whose tree and verbs are labelled in two files teaches both in one pass."""
    with_verbs = {row.sentence for row in rows if row.verbs and not row.tree}
    trees = {row.sentence: row.tree for row in rows if row.tree and row.sentence in with_verbs}
    rows = [row.but(tree=trees.get(row.sentence, row.tree) if row.verbs else row.tree) for row in rows]
    return [row if row.verbs or row.sentence not in trees else row.but(tree=None) for row in rows]


def taught(rows: list[Labelled], teacher: Path) -> list[Labelled]:
    """With the teacher's labels where a row has none of that kind, unless they could contradict those that it has."""
    analyses = Analyzer(teacher).analyze([row.sentence for row in rows])
    return [
        row.but(tree=row.tree or as_labelled(analysis).tree)
        if row.modals or row.verbs or row.stance or row.triggers is not None
        else _all_said(analysis).but(doc=row.doc, tree=row.tree or as_labelled(analysis).tree)
        for row, analysis in zip(rows, analyses, strict=True)
    ]


def _all_said(analysis: Analysis) -> Labelled:
    verbs = [
        LabelledVerb(
            word.text, word.start, [READINGS[guess.readings.argmax()]], [guess.subject.text if guess.subject else "-"]
        )
        for word in analysis.words
        if word.is_verb and not word.relation.startswith("aux") and (guess := word.guess)
    ]
    return as_labelled(analysis).but(verbs=verbs, stance=analysis.stance if verbs else None)


def _for_tasks(row: Labelled, source: Source) -> Labelled:
    return row.but(
        tree=row.tree if "trees" in source.tasks else None,
        triggers=row.triggers if "triggers" in source.tasks else None,
        modals=row.modals if "functions" in source.tasks else [],
        verbs=row.verbs if "verbs" in source.tasks else [],
        stance=row.stance if "verbs" in source.tasks else None,
    )
