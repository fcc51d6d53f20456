"""Times `--about`, and each saved query for one subject, as whole commands in a store of a million statements.

    python tests/graph/large_store.py results.jsonl FOLDER

The statements are varied copies of the saved results. FOLDER takes about 10 GB, and is used again if it is there.
"""

import random
import resource
import subprocess
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path

from msgspec.structs import replace

import modalie
from modalie.graph.sparql import saved_names
from modalie.records import Concept, digest

STATEMENTS = 1_000_000
HUB = "hub"  # the subject of one statement in 500


def varied(triple, copy, chance):
    """Some subjects and objects recur in every copy, and the others are new."""
    subject = (triple.subject, triple.subject_key)
    object_ = (triple.object, triple.object_key)
    if (draw := chance.random()) < 0.002:
        subject = (f"The {HUB}", HUB)
    elif draw > 0.3 and triple.subject_key:
        subject = tuple(f"{text} {copy}" for text in subject)
    if chance.random() > 0.5 and triple.object_key:
        object_ = tuple(f"{text} {copy}" for text in object_)
    names = dict(zip(("subject", "subject_key", "object", "object_key"), subject + object_, strict=True))
    for role, (_, key) in (("subject", subject), ("object", object_)):
        if key != getattr(triple, f"{role}_key"):
            concepts = tuple(Concept(f"{one.name} {copy}") for one in getattr(triple, f"{role}_concepts"))
            names |= {f"{role}_name": key, f"{role}_concepts": (Concept(HUB),) if key == HUB else concepts}
    return replace(triple, id=digest(triple.id, copy), claim=digest(subject[1], triple.lemma, object_[1]), **names)


def copies(results):
    chance, statements = random.Random(1), 0
    for copy in count():
        for result in results:
            triples = tuple(varied(triple, copy, chance) for triple in result.triples)
            statements += len(triples)
            doc = f"{result.doc}/{copy}"
            yield replace(result, doc=doc, doc_id=digest(doc), sentence=f"{result.sentence} [{copy}]", triples=triples)
        if statements >= STATEMENTS:
            return


def timed(*arguments):
    def processor_seconds():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    wall, processor = time.perf_counter(), processor_seconds()
    command = [Path(sys.executable).with_name("modalie"), "query", *arguments]
    lines = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.count(b"\n")
    return f"{max(lines - 1, 0):5} rows {time.perf_counter() - wall:6.2f} s, {processor_seconds() - processor:5.2f} s of CPU"


def main(saved, folder):
    results = [result for result in modalie.read_results(saved, strict=True) if result.triples]
    graph, store = Path(folder, "large.jsonl"), Path(folder, "store")
    if not store.exists():
        graph.parent.mkdir(exist_ok=True)
        modalie.write(copies(results), graph)
        print("load", timed(graph, "--store", store))
    keys = Counter(
        triple.subject_key for result in results for triple in result.triples if triple.subject_key.isalpha()
    )
    concepts = Counter(one.name for result in results for triple in result.triples for one in triple.subject_concepts)
    ranked = [name for name, _ in concepts.most_common()]
    for name in (*(ranked[rank] for rank in (0, 10, 100, 1_000) if rank < len(ranked)), HUB, "no such thing"):
        print(f"--about {name:20}", timed("--store", store, "--about", name), flush=True)
    for subject in (keys.most_common(1)[0][0], HUB):
        for name in saved_names():
            print(f"{subject:12}{name:16}", timed("--store", store, "--saved", name, "--subject", subject), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
