import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import modalie
from modalie.errors import FormatError
from modalie.limits import LINE_CHARACTERS

SENTENCE = "Pumps can move water ."
SAMPLES = {
    "blocks": f"{SENTENCE}\n0.97: (Pumps; move; water)\n\n",
    "tagged": f"{SENTENCE}\t<arg1> Pumps </arg1> <rel> move </rel> <arg2> water </arg2>\t0.97\n",
    "tabbed": f"{SENTENCE}\t1.84\tmove\tPumps\twater\n",
    "conll": "0\tPumps\t2\tA0-B\t0.9\n1\tcan\t2\tO\t0.7\n2\tmove\t2\tO\t0.9\n3\twater\t2\tA1-I\t0.9\n4\t.\t2\tO\t0.9\n\n",
    "wrapper": f"{SENTENCE}\tARG0:Pumps\tV:move\tARG1:water\t8.1e-05\n",
    "allennlp": json.dumps({"verbs": [{"tags": ["B-ARG0", "O", "B-V", "B-ARG1", "O"]}], "words": SENTENCE.split()}) + "\n",
    "jsonl": json.dumps({"sentence": SENTENCE, "triples": [{"subject": "Pumps", "relation": "move", "object": "water"}]}) + "\n",
}  # fmt: skip


def read(text, format=None):
    return list(modalie.read(io.BytesIO(text if isinstance(text, bytes) else text.encode()), format))


def fields(records):
    return [(t.subject, t.relation, t.object, *t.arguments) for record in records for t in record.triples]


def allennlp(words, *frames):
    return json.dumps({"verbs": [{"tags": tags.split()} for tags in frames], "words": words.split()})


@pytest.mark.parametrize("layout", SAMPLES)
@pytest.mark.parametrize(
    "saved",
    [str, "\ufeff{}".format, "\n\n{}\n\n".format, str.rstrip, lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("\n", " \n\n")],
)  # fmt: skip
def test_each_layout_is_recognised_as_people_save_it(layout, saved):
    (record,) = read(saved(SAMPLES[layout]))
    assert (record.sentence, fields([record])) == (SENTENCE, [("Pumps", "move", "water")])


@pytest.mark.parametrize(
    ("layout", "confidence"),
    [("blocks", 0.97), ("tabbed", 1 / 1.84 - 0.001), ("wrapper", 8.1e-05), ("allennlp", None), ("conll", None), ("jsonl", None)],
)  # fmt: skip
def test_a_confidence_is_never_invented_and_higher_is_surer(layout, confidence):
    assert read(SAMPLES[layout])[0].triples[0].confidence == confidence


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("1.00: (Bats; can fly; )", ("Bats", "can fly", "")),
        ("0.50: (Ann; is ; a vet)", ("Ann", "is", "a vet")),
        ("0.50: (Ann; is ; a vet ; a friend)", ("Ann", "is", "a vet ; a friend")),
        ("0,50: (A ( x ; y; binds; B ))", ("A ( x ; y", "binds", "B )")),
        ("0.50: (A -LRB- x -RRB-; binds; 1\\/2)", ("A ( x )", "binds", "1/2")),
    ],
)
def test_openie6_fields(line, wanted):
    assert fields(read(f"A sentence .\n{line}\n")) == [wanted]


def test_a_block_without_extractions_keeps_its_record():
    assert [len(record.triples) for record in read(f"A fine film .\n\n{SAMPLES['blocks']}")] == [0, 1]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (allennlp("Cranes can not lift ships", "B-ARG0 B-ARGM-MOD B-ARGM-NEG B-V B-ARG1"), [("Cranes", "can not lift", "ships")]),
        (allennlp("Pilots must file plans", "B-ARG0 B-BV B-V B-ARG1"), [("Pilots", "must file", "plans")]),
        (allennlp("Ann , the vet , treats cats", "B-ARG0 O B-ARG0 I-ARG0 O B-V B-ARG1"), [("Ann", "treats", "cats"), ("the vet", "treats", "cats")]),
        (allennlp("She could swim", "O B-V O", "B-ARG0 O B-V"), [("She", "swim", "")]),
        (allennlp("Today it was sold by us", "B-ARGM-TMP B-ARG1 O B-V B-ARG0 I-ARG0"), [("it", "sold", "by us", "Today")]),
        (allennlp("The valve may be faulty ."), []),
        ('input:  {"sentence": "Bats fly"}\nprediction:  ' + allennlp("Bats fly", "B-ARG0 B-V"), [("Bats", "fly", "")]),
        (repr(json.loads(allennlp("Bats fly", "B-ARG0 B-V"))), [("Bats", "fly", "")]),
    ],
)  # fmt: skip
def test_allennlp_frames(text, wanted):
    (record,) = read(text)
    assert (record.error, fields([record])) == (None, wanted)


@pytest.mark.parametrize(
    ("layout", "bad", "cause"),
    [
        ("blocks", b"0.50: (Pumps; move)\n", "three fields"),
        ("blocks", b"0.50: (Pumps; move; wat\n", "closing bracket"),
        ("tagged", b"A\t<arg1> A </arg1> <rel> is\t0.5\n", "<rel>"),
        ("tabbed", b"It rains .\thigh\trains\tIt\n", "not a number"),
        ("tabbed", b"Caf\xe9s close .\t1.5\tclose\tCaf\xe9s\n", "not UTF-8"),
        ("conll", b"0\tPumps\t7\tA0-B\t0.9\n", "cut short"),
        ("wrapper", b"It rains .\tARG0:It\n", "V:"),
        ("allennlp", allennlp("Bats fly", "B-V").encode() + b"\n", "differ in length"),
        ("jsonl", b'{"triples": [{"subject": "A"}]}\n', "`relation`"),
        ("jsonl", b'{"sentence": "A", "subject": "A", "relation": "is"}\n', "`triples`"),
        ("jsonl", b'{"triples": [\n', "truncated"),
        pytest.param("jsonl", b"[" * 100_000 + b"\n", "recursion", id="nested"),
        pytest.param("jsonl", b"x" * (LINE_CHARACTERS + 9) + b"\n", "limit", id="long"),
    ],
)
def test_a_bad_record_is_refused_alone_with_its_line(layout, bad, cause):
    good = SAMPLES[layout].encode()
    records = read(good + bad + good)
    (error,) = (record.error for record in records if record.error)
    assert error.startswith(f"line {len(good.splitlines()) + 1}: ")
    assert cause in error
    assert fields(records) == [("Pumps", "move", "water")] * 2


@pytest.mark.parametrize(
    ("text", "format", "cause"),
    [
        ("Pumps move oil and water .\nPumps move oil .\n", None, r"\.oie file"),
        (SAMPLES["tabbed"], "openie6", "looks like rnnoie"),
        (SAMPLES["blocks"].encode("utf-16"), None, "not UTF-8"),
        ("1.000: (Pumps; can move; water)\n", None, "none of the formats"),
        ('[\n {"triples": []}\n]', None, "one record a line"),
    ],
)
def test_a_file_in_no_format_names_the_cause(text, format, cause):
    with pytest.raises(FormatError, match=cause):
        read(text, format)


def test_keys_in_capitals_and_quoted_columns_are_read():
    shouted = SAMPLES["jsonl"].replace('"sentence"', '"Sentence"').replace('"subject"', '"SUBJECT"')
    quoted = "\t".join(f'"{field}"' for field in SAMPLES["tabbed"].strip().split("\t"))
    assert (read(shouted), read(quoted)) == (read(SAMPLES["jsonl"]), read(SAMPLES["tabbed"]))


def test_reading_is_lazy():
    stream = io.BytesIO(SAMPLES["jsonl"].encode() * 50_000)
    next(modalie.read(stream))
    assert stream.tell() < 100_000


@given(st.sampled_from(sorted(SAMPLES)), st.integers(0, 120), st.integers(0, 9), st.binary(max_size=4))
def test_damage_to_one_record_spares_the_others(layout, at, length, junk):
    good = SAMPLES[layout].encode()
    records = read(good * 5 + good[:at] + junk + good[at + length :] + b"\n" + good)
    assert fields(records).count(("Pumps", "move", "water")) >= 6
