import io

import pytest
from hypothesis import strategies as st
from msgspec.structs import replace

import modalie
from modalie.records import Concept, Span

PIECES = [
    *"\"'<>\\\n\r\t\0\x08\x1b\x7f\x85\u2028\ufeff#%._-/:;,@+~${} aé😀",
    *(
        '"""',
        " .\n",
        "]]>",
        "<!--",
        "\\u0041",
        "=cmd()",
        "@SUM(1)",
        "&lt;",
        "</script>",
        "<script>window.ran=1</script>",
    ),
    *('<img src="x" onerror="window.ran=1">', '" } ; DROP ALL #'),
]


@pytest.fixture(scope="session")
def written():
    def write(results, format, **options):
        out = io.BytesIO()
        modalie.write(results, out, format, **options)
        return out.getvalue()

    return write


@pytest.fixture(scope="session")
def hostile_texts():
    return st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)


@pytest.fixture(scope="session")
def filled(sourced):
    """A real record, with an asserted and a hedged triple, that has the text in every field of free text."""

    def fill(text):
        record = sourced[1]
        span = Span(text, 0, len(text))
        trigger = replace(record.triggers[0], text=text, start=0, end=len(text), events=(span,), event_spans=(span,))
        words = {"subject": text, "relation": text, "object": text, "arguments": (text,)}
        source = replace(record.triples[0].source, **words, context=text)
        plain = replace(
            record.triples[0],
            **words,
            id="plain",
            subject_name=text,
            object_name=text,
            subject_concepts=(Concept(text, text),),
            object_concepts=(Concept(text),),
            other_concepts=(Concept(text),),
            cited=(text,),
            subject_key=text,
            object_key=text,
            lemma=text,
            event=span,
            source=source,
            triggers=(0,),
            asserted=True,
            why=(text,),
            trust=0.5,
            bearer=text,
            deadline=text,
        )
        hedged = replace(plain, id=text, claim=text, asserted=False, attribution=text, condition=text)
        fields = dict.fromkeys(("id", "doc", "sentence", "error", "model", "doc_id", "title", "doi"), text)
        return replace(
            record, **fields, warnings=(text,), section=(text,), page=2, triggers=(trigger,), triples=(plain, hedged)
        )

    return fill


@pytest.fixture(scope="session")
def every_piece():
    return [*PIECES, "".join(PIECES)]
