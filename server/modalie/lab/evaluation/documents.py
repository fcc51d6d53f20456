"""How much of an article comes out of its PDF and its XML, measured against the publisher's JATS.

    python -m modalie.lab.evaluation.documents DATA/documents

The JATS is read here by a few lines of its own, so that a fault of the readers is not in the measure too.
"""

import io
import re
import sys
import time
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2

from modalie.documents import read_text
from modalie.documents.formats import documents_in
from modalie.documents.sentences import sentence_spans
from modalie.loading import load
from modalie.pipeline import Pipeline
from modalie.records import Result, Triple

Duty = tuple[str | None, ...]

_MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|<\w+ \w+=|&#?\w+;|\*\*|\]\(|\\[a-z]{3,}\{|[\ufdd0\ufffe]")
_CLAUSE = re.compile(r"\d+\.\d|\(\w+\)")
_APART = ("fig", "table-wrap", "supplementary-material", "disp-formula", "list", "fn")
_SHORTEST = 20  # letters of a sentence that counts
_RUN = 20  # letters


def letters(text: str) -> str:
    """What two spellings of a sentence share, whatever their hyphens, spaces and citation marks."""
    return re.sub("[^a-z]+", "", unicodedata.normalize("NFKD", text).lower())


def body_sentences(section: ElementTree.Element, title: str = "") -> Iterator[tuple[str, str]]:
    """Each with the title of its innermost section."""
    for child in section:
        if child.tag == "sec":
            yield from body_sentences(child, "".join(map(_running_text, child.iterfind("title"))) or title)
        elif child.tag == "p":
            text = re.sub(r"(?<=\[) | (?=\])", "", " ".join(_running_text(child).split()))
            sentences = (text[start:end] for start, end in sentence_spans(text))
            yield from ((one, title) for one in sentences if len(letters(one)) >= _SHORTEST)


def _running_text(element: ElementTree.Element) -> str:
    parts = ((" " if child.tag in _APART else _running_text(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(parts)


def has_markup(triple: Triple) -> bool:
    return any(map(_MARKUP.search, (triple.subject, triple.object, *triple.arguments)))


def measure(pipeline: Pipeline, file: Path) -> Counter[str]:
    """`file` has its JATS beside it, with the ending .xml."""
    article = ElementTree.parse(file.with_suffix(".xml")).getroot()
    results = list(pipeline.extract(read_text(file)))
    found: dict[str, list[Result]] = {}
    for result in results:
        found.setdefault(letters(result.sentence), []).append(result)
    pages = [letters(page.get_textpage().get_text_range()) for page in _pages(file)]
    counts: Counter[str] = Counter()
    for sentence, title in (one for body in article.iterfind("body") for one in body_sentences(body)):
        whole = found.get(letters(sentence), [])
        counts["sentences"] += 1
        counts["whole"] += bool(whole)
        counts["placed"] += any(_is_placed(result, title, pages) for result in whole)
    own = _own_text(article)
    for result in results:
        for triple in (triple for triple in result.triples if triple.asserted):
            counts["asserted"] += 1
            counts["foreign"] += has_markup(triple) or not is_from(result.sentence, own)
    return counts


def _pages(file: Path) -> list[pypdfium2.PdfPage]:
    return list(pypdfium2.PdfDocument(file)) if file.suffix == ".pdf" else []


def _is_placed(result: Result, title: str, pages: list[str]) -> bool:
    if title and not (result.section and letters(result.section[-1]).endswith(letters(title))):
        return False
    return not pages or (result.page is not None and letters(result.sentence)[:_RUN] in pages[result.page - 1])


def _own_text(article: ElementTree.Element) -> str:
    paths = (".//article-meta//article-title", "front//abstract", "body", "floats-group", "back/*")
    parts = (part for path in paths for part in article.iterfind(path) if part.tag != "ref-list")
    return letters("".join(text for part in parts for text in part.itertext()))


def is_from(sentence: str, text: str) -> bool:
    """Most of its runs of letters are in the text."""
    spelled = letters(sentence)
    runs = [spelled[at : at + _RUN] in text for at in range(0, max(len(spelled) - _RUN, 0) + 1, _RUN)]
    return 2 * sum(runs) > len(runs)


def contract_duties(pipeline: Pipeline, folder: Path) -> tuple[set[Duty], set[Duty]]:
    """Of csa.md, and of the same terms in csa.docx, where an addendum follows them."""
    standard = takewhile(
        lambda one: one.sentence != "AI Addendum" or not one.section, pipeline.extract(folder / "csa.docx")
    )
    return set(_duties(pipeline.extract(folder / "csa.md"))), set(_duties(standard))


def _duties(results: Iterable[Result]) -> Iterator[Duty]:
    """Each norm in a numbered clause, with that clause's number."""
    for result in results:
        if clause := " ".join(name.split()[0] for name in result.section if _CLAUSE.match(name)):
            normed = (one for one in result.triples if one.norm)
            yield from ((clause, one.norm, letters(one.subject), one.lemma, letters(one.object)) for one in normed)


def reading_share(pipeline: Pipeline, files: list[Path]) -> float:
    """The time to read the files into sentences, over the time to extract from these."""
    start = time.perf_counter()
    sentences = [sentence for file in files for sentence in read_text(file)]
    read = time.perf_counter()
    for _ in pipeline.extract(sentences):
        pass
    return (read - start) / (time.perf_counter() - read)


def growth(file: Path, times: int = 10) -> float:
    """How many times as long it takes to parse a PDF whose pages stand in it so many times."""
    seconds = []
    for copies in (1, 1, times):  # the first loads the reader
        whole, data = pypdfium2.PdfDocument.new(), io.BytesIO()
        for _ in range(copies):
            whole.import_pages(pypdfium2.PdfDocument(file))
        whole.save(data)
        start = time.process_time()
        documents_in(data.getvalue(), "pdf")
        seconds.append(time.process_time() - start)
    return seconds[2] / seconds[1]


def main(folder: Path) -> None:
    pipeline = load(device="cpu", threads=1)
    pipeline.warm_up()
    articles = sorted(folder.glob("*.xml"))
    for ending in (".xml", ".pdf"):
        each = {file.stem: measure(pipeline, file.with_suffix(ending)) for file in articles}
        for name, counts in (each | {"all": sum(each.values(), Counter())}).items():
            shares = (f"{100 * counts[key] / counts['sentences']:.1f}% {key}" for key in ("whole", "placed"))
            foreign = f"{100 * counts['foreign'] / counts['asserted']:.1f}% of {counts['asserted']:,} asserted foreign"
            print(f"{name}{ending}: {counts['sentences']:,} sentences", *shares, foreign, sep=", ")
    markdown, word = contract_duties(pipeline, folder)
    print(f"csa.md and csa.docx share {len(markdown & word)} of their {len(markdown | word)} duties")
    share = reading_share(pipeline, [file.with_suffix(".pdf") for file in articles])
    print(f"reading the PDFs takes {share:.2f} of the time of extracting from them")
    print(f"ten times the pages take {growth(folder / 'nist-800-207.pdf'):.1f} times as long")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
