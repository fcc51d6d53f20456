"""How an edge is found in its passage, and what it is then called."""

from random import Random

import pytest

from modalie import Edge, Passage
from modalie.limits import SENTENCE_CHARACTERS

EDGE = ("Zorafen", "CAUSES", "Headache")
FILLER = "The weather was mild. Nobody left early. The report has nine pages. "


@pytest.fixture
def judge(pipeline):
    return lambda text, edge=EDGE: pipeline.judge(text, [edge.split("; ") if isinstance(edge, str) else edge])[0]


@pytest.mark.parametrize(
    ("before", "evidence", "edge"),
    [
        ("", "Ticks transmit these parasites.", "TICK; transmits; parasite"),
        ("", "The mice ate the leaves.", "Mouse; EATS; Leaf"),
        ("", "The valve controls the flow rate.", "valve; controlsFlow; flow_rate"),
        ("We made graphene oxide (GO). ", "GO absorbs light.", "Graphene Oxide; ABSORBS; Light"),
        ("We made graphene oxide (GO). ", "Graphene oxide absorbs light.", "GO; ABSORBS; Light"),
        ("", "The National Water Board runs the dam.", "NWB; RUNS; Dam"),
        ("Marta Olsen is a chemist. ", "She founded Brightwell.", "Marta Olsen; FOUNDED; Brightwell"),
        ("Varga syndrome is rare. ", "This disorder affects the kidneys.", "Varga Syndrome; AFFECTS; Kidneys"),
        ("", "Brightwell was founded by Marta Olsen.", "Marta Olsen; FOUNDED; Brightwell"),
        ("", "Marta Olsen, the president of Brightwell, resigned.", "Marta Olsen; PRESIDENT_OF; Brightwell"),
        ("", "The acquisition of Brightwell by Norcorp closed in May.", "Norcorp; ACQUIRED; Brightwell"),
        ("", "Heavy rain leads to floods.", "Heavy Rain; CAUSES; Flood"),
        ("", "They grow cereals such as barley.", "Barley; IS_A; Cereal"),
    ],
)
def test_evidence_is_found_in_other_words(judge, before, evidence, edge):
    verdict = judge(f"{FILLER}{before}{evidence} {FILLER}", edge)
    assert (verdict.verdict, verdict.evidence) == ("fact", evidence)


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("Norcorp acquired Brightwell.", "Brightwell; ACQUIRED; Norcorp"),
        ("Norcorp acquired Brightwell.", "Norcorp; ACQUIRED_BY; Brightwell"),
        ("Norcorp acquired Brightwell. Velco acquired Dunmore.", "Norcorp; ACQUIRED; Dunmore"),
        ("Smoking causes coughs. Zorafen was tested.", "Zorafen; CAUSES; Cough"),
        ("Smoking causes coughs.", "Alcohol; CAUSES; Cough"),
        ("Exercise lowers blood pressure.", "Exercise; INCREASES; Blood Pressure"),
        ("Zorafen lowers blood pressure.", "Zorafen; LOWERS; Blood Sugar"),
        ("Floods result from heavy rain.", "Flood; CAUSES; Heavy Rain"),
        ("Norcorp sued Brightwell.", "Norcorp; ACQUIRED; Brightwell"),
        ("Zorafen did not damage the liver.", "Zorafen; CURES; Asthma"),
        ("Revenue was $5 million, and costs were $3 million.", "Revenue; AMOUNTS_TO; $3 Million"),
    ],
)
def test_another_entity_direction_or_relation_is_unsupported(judge, text, edge):
    verdict = judge(text, edge)
    assert (verdict.verdict, verdict.hasFactualityRating) == ("unsupported", None)


@pytest.mark.parametrize("stranger", ["Aspirin", "Exercise", "Cholesterol", "The Drug", "Qorvex", "42"])
@pytest.mark.parametrize(
    "text", ["Zorafen lowers blood pressure.", "It lowers blood pressure.", "We lower it with Zorafen."]
)
def test_a_name_that_the_passage_lacks_is_unsupported(judge, text, stranger):
    for edge in ((stranger, "LOWERS", "Blood Pressure"), ("Zorafen", "LOWERS", stranger)):
        assert judge(text, edge).verdict == "unsupported"


def test_the_writer_may_go_unnamed(judge):
    assert judge("We acquired Brightwell in May.", "Company; ACQUIRED; Brightwell").verdict == "fact"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("raises", "lowers"),
        ("increases", "reduces"),
        ("causes", "prevents"),
        ("activates", "inhibits"),
        ("allows", "blocks"),
    ],
)
def test_the_opposite_verb_is_unsupported(judge, one, other):
    for verb, relation in ((one, other), (other, one)):
        assert judge(f"Zorafen {verb} the signal.", ("Zorafen", relation.upper(), "Signal")).verdict == "unsupported"
        assert judge(f"Zorafen {verb} the signal.", ("Zorafen", verb.upper(), "Signal")).verdict == "fact"


@pytest.mark.parametrize(
    "text",
    [
        "They discussed a possible acquisition of Brightwell by Norcorp.",
        "Norcorp denied that it had acquired Brightwell.",
        "Did Norcorp acquire Brightwell?",
        "Norcorp or Velco acquired Brightwell.",
        '"The deal is done. Norcorp acquired Brightwell," the broker said.',
        "Suppose that rates fall. Norcorp acquires Brightwell.",
        "Norcorp acquired Brightwell. This is false.",
        "Norcorp acquired Dunmore, but not Brightwell.",
        "There was no acquisition of Brightwell by Norcorp.",
    ],
)
def test_what_the_passage_does_not_assert_is_no_fact(judge, text):
    assert judge(text, "Norcorp; ACQUIRED; Brightwell").verdict not in ("fact", None)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("winner", "loser", "verdict"),
    [
        ("Zorafen causes headaches.", "Zorafen probably causes headaches.", "fact"),
        ("Zorafen causes headaches.", "The nurse said that Zorafen causes headaches.", "fact"),
        ("Zorafen does not cause headaches.", "Zorafen causes headaches.", "denied"),
        ("Zorafen causes no headaches.", "Zorafen probably causes headaches.", "denied"),
        ("Zorafen failed to cause headaches.", "Zorafen causes headaches.", "denied"),
    ],
)
def test_a_denial_wins_and_then_a_plain_statement(judge, winner, loser, verdict, seed):
    paragraphs = [winner, *[loser] * (seed + 1), FILLER]
    Random(seed).shuffle(paragraphs)
    found = judge("\n\n".join(paragraphs))
    assert (found.verdict, found.evidence) == (verdict, winner)


def test_the_denial_of_something_else_hides_no_fact(judge):
    assert (
        judge("Zorafen causes headaches. Zorafen does not cause nausea. Aspirin causes no headaches.").verdict == "fact"
    )


@pytest.mark.parametrize(
    ("text", "relation", "verdict"),
    [
        ("Zorafen does not cause headaches.", "DOES_NOT_CAUSE", "denied"),
        ("Zorafen causes headaches.", "DOES_NOT_CAUSE", "unsupported"),
        ("Zorafen causes headaches.", "doesn't cause", "unsupported"),
        ("Zorafen might cause headaches.", "MAY_CAUSE", "hedged"),
        ("Zorafen does not cause headaches.", "MAY_CAUSE", "unsupported"),
        ("Zorafen must not cause headaches.", "MUST_NOT_CAUSE", "modal"),
        ("Zorafen must not cause headaches.", "MUST_CAUSE", "unsupported"),
        ("Zorafen need not cause headaches.", "MUST_NOT_CAUSE", "unsupported"),
        ("Zorafen need not cause headaches.", "NOT_REQUIRED_TO_CAUSE", "denied"),
        ("Zorafen probably causes headaches.", "MUST_CAUSE", "unsupported"),
    ],
)
def test_an_edge_s_own_negation_or_modal_is_checked(judge, text, relation, verdict):
    assert judge(text, ("Zorafen", relation, "Headache")).verdict == verdict


@pytest.mark.parametrize("names", [("NORCORP", "BRIGHTWELL"), ("BRIGHTWELL", "NORCORP")])
@pytest.mark.parametrize(
    ("text", "description", "verdict"),
    [
        ("Norcorp acquired Brightwell in May.", "Norcorp acquired Brightwell, a maker of pumps", "fact"),
        ("Norcorp acquired Brightwell in May.", "Brightwell was acquired by Norcorp. It makes pumps.", "fact"),
        ("Norcorp acquired Brightwell in May.", "Brightwell acquired Norcorp in a large deal", "unsupported"),
        ("Norcorp never acquired Brightwell.", "Norcorp acquired Brightwell in a large deal", "denied"),
        ("Norcorp acquired Brightwell in May.", "Norcorp did not acquire Brightwell", "unsupported"),
        ("Norcorp plans to acquire Brightwell.", "Norcorp acquired Brightwell in a large deal", "modal"),
    ],
)
def test_a_description_gives_the_relation_and_its_direction(judge, names, text, description, verdict):
    assert judge(text, (names[0], description, names[1])).verdict == verdict


def test_a_verdict_carries_its_reading(judge):
    duty = judge("If the fee is late, the Customer must pay interest.", "Customer; PAYS; Interest")
    assert (duty.template, duty.norm, duty.condition) == ("isRequiredTo", "required", "If the fee is late")
    claim = judge("The plaintiff said that Zorafen did not cause headaches.")
    assert (claim.verdict, claim.negated, claim.attribution) == ("denied", True, "The plaintiff")
    assert 0.5 < claim.trust <= 1


def test_a_verdict_does_not_depend_on_the_other_edges(pipeline):
    text = "Marta Olsen is a chemist. She founded Brightwell. It may buy Dunmore, which makes pumps. She denied that."
    names = ["Marta Olsen", "Brightwell", "Dunmore", "Pumps"]
    edges = [(one, relation, other) for one in names for other in names for relation in ("FOUNDED", "BUYS")]
    assert pipeline.judge(text, edges) == [pipeline.judge(text, [edge])[0] for edge in edges]


def test_an_edge_in_a_sentence_too_long_to_read_gets_an_error(pipeline):
    text = f"Zorafen causes {'very ' * (SENTENCE_CHARACTERS // 4)}bad headaches.\n\nRain causes floods."
    unread, other = pipeline.judge(text, [EDGE, ("Rain", "CAUSES", "Flood")])
    assert unread.verdict is None and "the limit is" in unread.error
    assert other.verdict == "fact"


@pytest.mark.parametrize("odd", ["?", "_", "of", "(", "()", "A", "12", "🙂", "\x00", "not", "x " * 500])
def test_odd_fields_get_a_verdict(pipeline, odd):
    edges = [(odd, *EDGE[1:]), (EDGE[0], odd, EDGE[2]), (*EDGE[:2], odd), (odd, odd, odd)]
    for text in (f"Zorafen causes headaches {odd}.", odd):
        assert all(one.verdict and not one.error for one in pipeline.judge(text, edges))


def test_a_sentence_is_read_once_and_only_if_an_edge_needs_it(pipeline, monkeypatch):
    read, analyze = [], pipeline.analyzer.analyze
    monkeypatch.setattr(pipeline.analyzer, "analyze", lambda texts, *rest: read.extend(texts) or analyze(texts, *rest))
    edges = tuple(Edge("Zorafen", "CAUSES", name) for name in ("Headache", "Nausea", "Rash"))
    others = "".join(f"Valve {number} leaked.\n\n" for number in range(50))
    pipeline.process_passages([Passage(f"{others}Zorafen causes headaches and nausea.\n\n{others}", edges)])
    assert read.count("Zorafen causes headaches and nausea.") == 1
    assert len(read) < 5


def test_time_is_linear_in_the_passage_and_its_edges(pipeline, assert_linear):
    def work(size):
        text = " ".join(f"Pump P{number} feeds tank T{number}." for number in range(size))
        edges = tuple(Edge(f"Pump P{number}", "FEEDS", f"Tank T{number}") for number in range(0, size, 8))
        assert {one.verdict for one in pipeline.process_passages([Passage(text, edges)])[0]} == {"fact"}

    assert_linear(work, 256)


@pytest.mark.parametrize(
    ("text", "edge", "verdict"),
    [
        ("Norvik almost acquired Halden.", "Norvik; ACQUIRED; Halden", "hedged"),
        ("Norvik almost acquired Halden.", "Norvik; ALMOST_ACQUIRED; Halden", "fact"),
        ("Norvik acquired almost 40 shops.", "Norvik; ACQUIRED; 40 Shops", "fact"),
        ("Zorafen is a potential treatment for asthma.", "Zorafen; TREATS; Asthma", "hedged"),
        ("Zorafen is a treatment for asthma.", "Zorafen; TREATS; Asthma", "fact"),
        ("Marta Olsen is the suspected founder of Norvik.", "Marta Olsen; FOUNDED; Norvik", "hedged"),
        ("Marta Olsen is a suspected spy.", "Marta Olsen; IS_A; Suspected Spy", "fact"),
    ],
)
def test_an_edge_that_drops_a_limiting_word_is_no_fact(judge, text, edge, verdict):
    assert judge(text, edge).verdict == verdict


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ("The engine consists of a piston.", "Engine; PART_OF; Piston", "Piston; PART_OF; Engine"),
        ("The alloy is composed of nickel.", "Alloy; COMPONENT_OF; Nickel", "Alloy; CONTAINS; Nickel"),
        ("The alloy is made of nickel.", "Alloy; PART_OF; Nickel", "Nickel; PART_OF; Alloy"),
        ("The cells lost their nuclei.", "Cells; HAS; Nuclei", "Cells; LOST; Nuclei"),
        ("The trees shed their leaves.", "Trees; HAS; Leaves", "Trees; SHED; Leaves"),
        ("Norvik sold its factory.", "Norvik; OWNS; Factory", "Norvik; SOLD; Factory"),
        ("Ann Lee divorced Bo Ek.", "Ann Lee; MARRIED_TO; Bo Ek", "Ann Lee; DIVORCED; Bo Ek"),
        ("Ann Lee is a candidate for director.", "Ann Lee; IS_A; Director", "Ann Lee; CANDIDATE_FOR; Director"),
        ("Ann Lee ran for mayor of Leeds.", "Ann Lee; MAYOR_OF; Leeds", "Ann Lee; RAN_FOR; Mayor of Leeds"),
        ("Ann Lee is an aspiring actor.", "Ann Lee; IS_A; Actor", "Ann Lee; IS_A; Aspiring Actor"),
        ("Ann is the former director of Norvik.", "Ann; DIRECTOR_OF; Norvik", "Ann; FORMER_DIRECTOR_OF; Norvik"),
        ("Ann, a former director of Norvik, spoke.", "Ann; LEADS; Norvik", "Ann; WAS_DIRECTOR_OF; Norvik"),
        ("Ann is the director of Norvik.", "Ann; FORMER_DIRECTOR_OF; Norvik", "Ann; DIRECTOR_OF; Norvik"),
    ],
)
def test_a_relation_that_is_turned_undone_over_or_only_sought_is_no_fact(judge, text, wrong, right):
    assert (judge(text, wrong).verdict, judge(text, right).verdict) == ("unsupported", "fact")


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("The cells repaired their nuclei.", "Cells; HAS; Nuclei"),
        ("Ann Lee, a former nurse, founded Norvik.", "Ann Lee; FOUNDED; Norvik"),
        ("The fire destroyed the left wing.", "Fire; DESTROYED; Wing"),
    ],
)
def test_such_a_word_elsewhere_hides_no_fact(judge, text, edge):
    assert judge(text, edge).verdict == "fact"


@pytest.mark.parametrize(
    ("description", "is_fact"),
    [
        ("Zorafen is a drug that lowers blood pressure", True),
        ("Zorafen is one of the drugs that lower blood pressure", True),
        ("Zorafen is a drug that raises blood pressure", False),
        ("Zorafen is a drug that is lowered by blood pressure", False),
        ("Zorafen is a drug that does not lower blood pressure", False),
        ("Zorafen is not a drug that lowers blood pressure", False),
    ],
)
def test_a_description_that_first_sorts_its_subject_is_judged_by_its_verb(judge, description, is_fact):
    verdict = judge("Zorafen is a new drug. Zorafen lowers blood pressure.", ("BLOOD PRESSURE", description, "ZORAFEN"))
    assert (verdict.verdict == "fact") == is_fact
