import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import modalie
from modalie.errors import FormatError
from modalie.limits import LINE_CHARACTERS, within_limits

SENTENCE = "Pumps can move water ."
SAMPLES = {
    "blocks": f"{SENTENCE}\n0.97: (Pumps; move; water)\n\n",
    "tagged": f"{SENTENCE}\t<arg1> Pumps </arg1> <rel> move </rel> <arg2> water </arg2>\t0.97\n",
    "tabbed": f"{SENTENCE}\t1.84\tmove\tPumps\twater\n",
    "conll": "0\tPumps\t2\tA0-B\t0.9\n1\tcan\t2\tO\t0.7\n2\tmove\t2\tO\t0.9\n3\twater\t2\tA1-I\t0.9\n4\t.\t2\tO\t0.9\n\n",
    "wrapper": f"{SENTENCE}\tARG0:Pumps\tV:move\tARG1:water\t8.1e-05\n",
    "allennlp": json.dumps({"verbs": [{"tags": ["B-ARG0", "O", "B-V", "B-ARG1", "O"]}], "words": SENTENCE.split()}) + "\n",
    "jsonl": json.dumps({"sentence": SENTENCE, "triples": [{"subject": "Pumps", "relation": "move", "object": "water"}]}) + "\n",
    "openie5 columns": f"0.9\t\tSimpleArgument(Pumps,List([0, 5)))\tRelation(move,List([10, 14)))\tSimpleArgument(water,List(null))\t{SENTENCE}\n",
    "openie5 simple": f"{SENTENCE}\n0,93 (Pumps; move; water)\n\n",
    "openie5 json": json.dumps([{"confidence": 0.9, "sentence": SENTENCE, "extraction": {"arg1": {"text": "Pumps"}, "rel": {"text": "move"}, "arg2s": [{"text": "water"}], "context": None}}]) + "\n",
    "reverb": f"my file.txt\t1\tPumps\tmove\twater\t0\t1\t2\t3\t3\t4\t0.8\t{SENTENCE}\tNNS MD VB NN .\tB-NP B-VP I-VP B-NP O\tpump\tmove\twater\n",
    "stanford reverb": f"stdin\t0\tPumps\tmove\twater\t0\t1\t-1\t0\t3\t4\t1.000\t{SENTENCE}\tNNS MD VB NN .\tpump\tmove\twater\n",
    "stanford qa_srl": f"0.2.3\tPumps\tmove\twater\t1.0\t{SENTENCE}\n",
    "stanford json": json.dumps({"docId": "d", "sentences": [{"index": 0, "openie": [{"subject": "Pumps", "relation": "move", "object": "water"}], "tokens": [{"word": word, "after": " "} for word in SENTENCE.split()]}], "corefs": {"1": [{"id": 1}]}}) + "\n",
    "stanford default": "1.0\tPumps\tmove\twater\n",
    "stanford ollie": "1,000: (Pumps; move; water)\n",
    "ollie": f"0.78\tPumps\tmove\twater\tNone\tNone\t{SENTENCE}\t{{arg1}} <nsubj< {{rel}}\tnsubj(move, Pumps)\n",
    "ollie blocks": f"{SENTENCE}\n0.781: (Pumps; move; water)\n\n",
    "clausie": f'{SENTENCE}\n7\t"Pumps"\t"move"\t"water"\t-41.3\n',
    "minie": "Output:\n(Pumps;move;water)[factuality=(+,PS)]\n\n",
    "minie quoted": '"Pumps"\t"move"\t"water"\n',
    "minie json": '{"facts": [{"subject": "Pumps", "predicate": "move", "object": "water"}]}\n',
    "csv": f"subject,predicate,object,sentence\nPumps,move,water,{SENTENCE}\n",
}  # fmt: skip
NO_SENTENCE = ("stanford default", "stanford ollie", "minie", "minie quoted", "minie json")
JSON = ("jsonl", "allennlp", "openie5 json", "stanford json", "minie json")
COLUMNS = ("tagged", "tabbed", "conll", "wrapper", "openie5 columns", "reverb", "stanford reverb", "stanford qa_srl", "stanford default", "ollie", "clausie")  # fmt: skip
TRIPLE = ("Pumps", "move", "water")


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
    assert (record.sentence, fields([record])) == ("" if layout in NO_SENTENCE else SENTENCE, [TRIPLE])


@pytest.mark.parametrize("layout", SAMPLES)
@pytest.mark.parametrize("saved", ["My triples\n{}", "# exported today\n\n{}// the end\n", "```text\n{}```\n"])
def test_titles_and_comments_change_nothing(layout, saved):
    assert read(saved.format(SAMPLES[layout])) == read(SAMPLES[layout])


@pytest.mark.parametrize("layout", SAMPLES)
@pytest.mark.parametrize("encoding", ["windows-1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_each_layout_is_read_in_each_ordinary_encoding(layout, encoding):
    text = SAMPLES[layout].replace("water", "José’s")
    assert read(text.encode(encoding)) == read(text)


@pytest.mark.parametrize("layout", COLUMNS)
@pytest.mark.parametrize(("delimiter", "quoting"), [("\t", csv.QUOTE_ALL), (",", csv.QUOTE_MINIMAL), (";", csv.QUOTE_ALL), ("\t", csv.QUOTE_MINIMAL)])  # fmt: skip
def test_columns_are_read_as_a_spreadsheet_saves_them(layout, delimiter, quoting):
    text = SAMPLES[layout].replace("water .", 'water , "or oil" .') * 3
    saved = io.StringIO()
    rows = [["Run", "3"], [], *([*line.split("\t"), ""] for line in text.splitlines())]
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows(rows)
    assert read(saved.getvalue()) == read(text)


@pytest.mark.parametrize(("layout", "first"), [("stanford ollie", "1.000: [A; is; b]"), ("tabbed", "It rains .\thigh"), ("jsonl", '"triples": []}')])  # fmt: skip
def test_a_damaged_first_record_is_not_taken_for_a_title(layout, first):
    assert read(f"{first}\n{SAMPLES[layout]}")[0].error.startswith("line 1: ")


def test_a_header_row_above_a_systems_own_columns_is_a_title():
    header = "confidence\tcontext\tsubject\trelation\tobject\tsentence\n"
    assert read((header + SAMPLES["openie5 columns"]) * 2) == read(SAMPLES["openie5 columns"] * 2)


@pytest.mark.parametrize("layout", JSON)
@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("as_list", [False, True])
def test_json_is_read_however_it_is_laid_out(layout, indent, as_list):
    value = json.loads(SAMPLES[layout].replace("water", 'wa]}\\"ter'))
    values = [value[0] if isinstance(value, list) else value] * 3
    text = json.dumps(values, indent=indent) if as_list else "\n".join(json.dumps(v, indent=indent) for v in values)
    records = read(text)
    assert (fields(records), [r.error for r in records if r.error]) == ([("Pumps", "move", 'wa]}"ter')] * 3, [])


@pytest.mark.parametrize("layout", ["jsonl", "stanford json"])
def test_json_on_one_line_may_pass_the_limit_for_a_line(layout):
    value = json.loads(SAMPLES[layout].replace("water", '\\\\]\\"' * 200))
    whole = [value] * 2_000 if layout == "jsonl" else {**value, "sentences": value["sentences"] * 2_000}
    assert len(text := json.dumps(whole)) > 2 * LINE_CHARACTERS
    assert read(text) == read(json.dumps(value)) * 2_000


def test_a_bad_record_in_an_indented_list_is_refused_alone():
    text = json.dumps([json.loads(SAMPLES["jsonl"])] * 3, indent=2)
    records = read(text.replace("    ]\n", "", 1)[:-2])
    assert [record.error and record.error.split(": ")[1] for record in records] == ["the JSON is truncated", None, None, "the JSON is truncated"]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("0.9\t\tSimpleArgument(I,List({0}))\tRelation(can lift,List([2, 10)))\tSimpleArgument(5 kg,List(null))\tI can lift 5 kg .", ("I", "can lift", "5 kg")),
        ("0.4\t\tSimpleArgument(Ann,List([6, 9)))\tRelation([is] mayor [of],List([0, 5)))\tSimpleArgument(a (b); c,List([1, 2), [3, 4))); TemporalArgument(now,List({3}))\tS .", ("Ann", "is mayor of", "a (b); c", "now")),
        ("Ann and Bo may sell or lease the van.\n0,77 (Ann; may sell; )", ("Ann", "may sell", "")),
        ("* * * * *\n* OpenIE 5.1 is ready *\n\n[info] It rains.\n[info] 0.88 (it; rains; T:today; L:in Leeds)", ("it", "rains", "today", "in Leeds")),
        ("Tom; Jerry sell oil; gas.\n0.88 (Tom; Jerry; sell; oil; gas)", ("Tom; Jerry", "sell", "oil; gas")),
        ("Output:\n(pumps;move;QUANT_O_1 litres)[factuality=(+,CT)][quantities=QUANT_O_1:ten]", ("pumps", "move", "ten litres")),
        ("Output:\n(pumps;run)[factuality=(+,CT)]", ("pumps", "run", "")),
        ('7\t"Its pumps"\t"can run"\t-41.3', ("Its pumps", "can run", "")),
        ('7\t"He"\t"said"\t""no", twice"\t"-5"', ("He", "said", '"no", twice', "-5")),
        ('# Line 7: He ran .\n#   - SV (V: ran@2)\nHe ran .\n7\t"He"\t"ran"', ("He", "ran", "")),
        ("0.95 (n = 3) is high.\n0.9 (0.95; is; high)", ("0.95", "is", "high")),
        ("subject,relation,object\nsubject,precedes,predicate", ("subject", "precedes", "predicate")),
        ("# MeToo spread .\n0.90: (MeToo; spread; )", ("MeToo", "spread", "")),
        ('sep=;\n"Subject" ; Relation;OBJECT;arguments\nA;says;"b;\n""c""";"[""now""]"\n;;;\n', ("A", "says", 'b;\n"c"', "now")),
        ('subject\trelation\tobject\n"No\tis\ta word\n', ('"No', "is", "a word")),
    ],
)  # fmt: skip
def test_fields_of_other_systems(text, wanted):
    (record,) = read(text)
    assert (record.error, fields([record])) == (None, [wanted])


def test_a_clausie_proposition_never_takes_another_numbers_sentence():
    records = read('It may rain .\n1\t"It"\t"may rain"\n2\t"It"\t"rains"\nA fine film .\n')
    assert [(one.sentence, len(one.triples)) for one in records] == [
        ("It may rain .", 1),
        ("", 1),
        ("A fine film .", 0),
    ]


def test_a_table_saved_as_json_keeps_its_denials():
    triple = {"Subject": "Pumps", "Predicate": "move", "Object": "water", "Negation": True}
    (from_table,) = read(f"{','.join(triple)}\nPumps,move,water,true\n")
    assert from_table.triples[0].negated
    assert read(json.dumps({"triples": [triple]})) == [from_table]


def test_a_lone_quote_in_a_table_swallows_no_other_row():
    records = read('subject,relation,object\n"A,is\nB,is,b\nC,is,c,d\nD,is,d\n')
    assert [one.error.split(":")[0] if one.error else one.triples[0].subject for one in records] == ["line 2", "B", "line 4", "D"]  # fmt: skip


def test_where_two_formats_fit_both_are_named():
    text = "1\tPumps\tmove\twater\n"
    with pytest.raises(FormatError, match="both stanford and clausie"):
        read(text)
    assert (read(text, "stanford")[0].triples[0].confidence, read(text, "clausie")[0].id) == (1.0, "1")


def test_stray_conll_tags_are_pieces_of_one_triple():
    tagged = zip("Apps use this service to record activity daily".split(), "A0-B P-B O A1-I O A2-I A1-I O".split(), strict=True)  # fmt: skip
    text = "".join(f"{at}\t{word}\t1\t{tag}\t0.5\n" for at, (word, tag) in enumerate(tagged))
    assert fields(read(text)) == [("Apps", "use", "service", "record activity")]


def test_a_long_block_goes_on_in_new_records_and_a_huge_triple_is_refused_alone():
    huge = f"0.50: (Pumps; move; {'a' * 30_000})\n"
    records = read(f"{SENTENCE}\n" + "0.97: (Pumps; move; water)\n" * 1_200 + huge + "0.97: (Pumps; move; water)\n")
    assert [len(within_limits(record).triples) for record in records] == [1_000, 200, 0, 1]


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


def test_an_extraction_without_its_confidence_is_not_taken_for_a_sentence():
    record, refused = read(f"{SENTENCE}\n(Pumps; move; oil)\n0.97: (Pumps; move; water)\n")
    assert (record.sentence, fields([record]), refused.raw) == (SENTENCE, [TRIPLE], "(Pumps; move; oil)")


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
        ("csv", b"Pumps,,water,S .\n", "no relation"),
        ("tagged", b"A\t<arg1> A </arg1> <rel> is\t0.5\n", "<rel>"),
        ("tabbed", b"It rains .\thigh\trains\tIt\n", "not a number"),
        ("tabbed", b"Caf\x81s close .\t1.5\tclose\tCaf\x81s\n", "--encoding"),
        ("conll", b"0\tPumps\t7\tA0-B\t0.9\n", "cut short"),
        ("wrapper", b"It rains .\tARG0:It\n", "V:"),
        ("allennlp", allennlp("Bats fly", "B-V").encode() + b"\n", "differ in length"),
        ("openie5 columns", b"0.9\t\tA\tRelation(is,List(null))\t\tA is .\n", "SimpleArgument"),
        ("minie", b"(Pumps;move;water)[factuality=(?,CT)]\n", "factuality"),
        ("clausie", b'7\t"Pumps"\t"move"\t"wat\n', "in quotes"),
        ("clausie", b"Total\t\t\t\t-41.3\n", "number"),
        ("ollie", b"0.7\tPumps\tmove\twater\tNone\n", "Some("),
        ("stanford json", b'{"sentences": [{"tokens": []}]}\n', "annotator"),
        ("csv", b"Pumps,move\n", "4 columns"),
        ("jsonl", b'{"triples": [{"subject": "A"}]}\n', "`relation`"),
        ("jsonl", b'{"sentence": "A", "subject": "A", "relation": "is"}\n', "`triples`"),
        ("jsonl", b'{"triples": [\n', "truncated"),
        pytest.param("jsonl", b"[" * 100_000 + b"\n", "nested deeper", id="nested"),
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
        (b"\x89PNG\0\0\0\rIHDR", None, "no text"),
        ("Pumps\tmove\n", None, "none of the formats"),
        ("\nPumps move oil .\nARG1 REL ARG2 NONE\n", None, r"\.labels file.*\.oie file"),
        ("It rains .\n( Pumps ; move ; oil )\n", None, "IMoJIE"),
        ('[\n {"name": 1}\n]', None, "no triples under the keys"),
        ("subject,relation,hasFactualityRating\nA,bind,possible\n", None, "own output"),
        ("subject,relation,negated,Negated\nA,binds,,true\n", None, "twice"),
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


@pytest.mark.parametrize("layout", SAMPLES)
@settings(max_examples=60)
@example(at=2, length=1, junk=b"")  # a digit of the confidence, by which two formats differ
@given(at=st.integers(0, 250), length=st.integers(0, 9), junk=st.binary(max_size=4) | st.sampled_from([b'"', b"[", b"{", b"\t", b"\n"]))  # fmt: skip
def test_damage_to_one_record_spares_the_others(layout, at, length, junk):
    good = SAMPLES[layout].encode()
    at %= len(good)
    records = read(good * 5 + good[:at] + junk + good[at + length :] + b"\n" + good)
    assert fields(records).count(("Pumps", "move", "water")) >= 6


WORDS = st.lists(st.sampled_from("pump é 水 ( ) , : ' 3.5 [x] <b> & 100% # O is".split()), max_size=4).map(lambda words: " ".join(["a", *words, "z"]))  # fmt: skip


@pytest.mark.parametrize("layout", sorted(set(SAMPLES) - {"conll", "allennlp", "csv"}))
@settings(max_examples=25)
@given(subject=WORDS, object_=WORDS)
def test_any_words_come_back_as_they_were_written(layout, subject, object_):
    text = SAMPLES[layout].replace("Pumps", subject).replace("water", object_)
    assert fields(read(text)) == [(subject, "move", object_)]


@given(st.lists(st.tuples(*[st.text("ab ,;\t\n\"'é|", min_size=1).map("x{}x".format)] * 3), min_size=1, max_size=4), st.sampled_from(",;|"))  # fmt: skip
def test_what_a_csv_writer_writes_comes_back(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("subject", "relation", "object"), *rows])
    assert fields(read(text.getvalue())) == rows


@settings(max_examples=30)
@given(layout=st.sampled_from(sorted(SAMPLES)), place=st.integers(0, 250), unit=st.sampled_from([*" \t\"()[{;,\\1a>", "; ", '""', ")[", "Some(", "Context(,List("]))  # fmt: skip
@example(layout="tabbed", place=0, unit="\u0316\u0301")
@example(layout="clausie", place=34, unit='"\t"')
def test_reading_a_line_takes_time_in_step_with_its_length(assert_linear, layout, place, unit):
    def read_with(size):
        text, at = SAMPLES[layout], place % len(SAMPLES[layout])
        with suppress(FormatError):
            read(text[:at] + unit * (size // len(unit)) + text[at:])

    assert_linear(read_with, 48_000)


@pytest.mark.parametrize("row", ['7\t"Pumps"\t"move"\t"water"\t(41.3)', "7\tPumps\tmove\twater\t(41,3)"])
def test_a_clausie_score_in_brackets_is_negative(row):
    (record,) = read(f"{SENTENCE}\n{row}\n", "clausie")
    assert (fields([record]), record.triples[0].confidence) == ([("Pumps", "move", "water")], -41.3)


def test_a_year_in_brackets_is_no_clausie_score():
    assert fields(read("7\tLee\twrote\ta book\t(1999)\n", "clausie")) == [("Lee", "wrote", "a book", "(1999)")]


@pytest.mark.parametrize("key", ["sentence", "text"])
def test_a_jsonl_triple_may_be_a_list_of_three(key):
    (record,) = read(f'{{"{key}": "It opened in 1990.", "triples": [["It", "opened in", 1990]]}}')
    assert (record.sentence, fields([record])) == ("It opened in 1990.", [("It", "opened in", "1990")])


@pytest.mark.parametrize("triple", ['["It", "opened"]', '["It", "opened", "a shop", "not"]', '["It", "opened", {}]'])
def test_any_other_list_is_refused(triple):
    (record,) = read(f'{{"triples": [{triple}]}}')
    assert record.error and not record.triples
