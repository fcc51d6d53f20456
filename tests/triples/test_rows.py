"""What a row of the table of obligations holds, and which norms are only mentioned."""

import csv
import io

import pytest


@pytest.fixture(scope="module")
def triples(pipeline):
    return lambda text: [one for result in pipeline.extract([text]) for one in result.triples]


@pytest.fixture(scope="module")
def rows(triples):
    return lambda text: [one for one in triples(text) if one.norm and "mention" not in one.basis]


def rest_of(row):
    return " ".join((row.object, *row.arguments))


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ('"Authority" means the power to direct the affairs of a firm.', []),
        ('"Rent" means the sums that the Tenant is required to pay.', []),
        ("The Agent shall post only the pictures that it has the right to publish.", ["post"]),
        ("If the Bank is required by law to disclose the file, it shall tell the Client.", ["tell"]),
        ("The Landlord will warn the Tenant by posting a letter or sending an email.", ["warn"]),
        ("You may not use a lock to obstruct or control the reading of the copies.", ["use"]),
        ("For details, see the price list.", []),
        ("The Agent shall keep a register, which must be updated monthly.", ["keep", "update"]),
        ("The Buyer shall return the samples, except that the Buyer may keep one.", ["return", "keep"]),
        ("The Tenant is responsible for cleaning the windows.", ["clean"]),
        ("You may build a shelf by joining two boards and sell the shelf.", ["build", "sell"]),
        ("Nothing herein shall modify the lease.", []),
        ("The obligations in this clause shall survive its end.", []),
    ],
)
def test_only_a_norm_that_is_laid_down_is_a_row(rows, text, lemmas):
    assert [one.lemma for one in rows(text)] == lemmas


def test_the_query_leaves_a_mention_out(run, tmp_path):
    (source := tmp_path / "rule.txt").write_text("The Agent shall post only the maps that it has the right to publish.")
    run("extract", str(source), "-o", str(results := tmp_path / "rule.jsonl"))
    assert "isAllowedTo_publish" in results.read_text()
    listed = run("query", str(results), "--saved", "obligations", "--to", "csv").stdout.decode()
    assert [row["norm"] for row in csv.DictReader(io.StringIO(listed))] == ["required"]


@pytest.mark.parametrize(
    ("text", "lemma", "rest"),
    [
        ("The Buyer shall pay the bill according to clause 4.", "pay", "the bill according to clause 4"),
        ("You may stamp the card, issued to you by the club, at any desk.", "stamp", "issued to you by the club"),
        ("The Gallery may publicly display the drawing.", "display", "the drawing publicly"),
    ],
)
def test_an_action_is_whole(rows, text, lemma, rest):
    (row,) = [one for one in rows(text) if one.lemma == lemma]
    assert rest in rest_of(row)


@pytest.mark.parametrize(
    ("text", "rest", "condition"),
    [
        ("You may copy the map, provided your copy names its maker.", "the map", "provided your copy names its maker"),
        ("Upon request, the Agent shall return the keys.", "the keys", "Upon request"),
        (
            "You may not sell the car without our consent, and any such sale is void.",
            "the car without our consent",
            "without our consent",
        ),
        (
            "The Agent shall repay the loss, provided that the Owner (1) reports it; and (2) keeps the receipts.",
            "the loss",
            "provided that the Owner (1) reports it; and (2) keeps the receipts",
        ),
        (
            "Subject to clause 2, the Owner hereby grants the Gallery a licence to show the drawing.",
            "the drawing",
            "Subject to clause 2",
        ),
    ],
)
def test_a_proviso_is_the_condition_and_no_more(rows, text, rest, condition):
    assert [(rest_of(one), one.condition) for one in rows(text)] == [(rest, condition)]


def test_a_verb_with_its_own_object_does_not_end_a_list(rows):
    found = rows("The Buyer may test, reproduce, prepare summaries, and use the report.")
    assert [one.object for one in found] == ["the report", "the report", "summaries", "the report"]


@pytest.mark.parametrize(
    ("text", "objects"),
    [
        ("You may not sell, lend, or make copies of the map.", ["the map", "the map", "copies of the map"]),
        ("The Club may use, lend (to its members), and sell the boat.", ["the boat"] * 3),
        ("If you want to leave the club, you may do so by letter.", ["so"]),
    ],
)
def test_each_verb_has_its_object(rows, text, objects):
    assert [one.object for one in rows(text)] == objects
    assert not any("copies" in argument for one in rows(text) for argument in one.arguments)


def test_whoever_is_excepted_bears_no_ban(rows):
    (row,) = rows("No one other than the Steward has the right to modify this Agreement.")
    assert (row.norm, row.bearer) == ("forbidden", "anyone other than the Steward")


def test_a_condition_after_a_connective(rows):
    (row,) = rows("In addition, after the lease ends, the Owner may sell the furniture.")
    assert row.condition == "after the lease ends"


def test_items_with_conditions_of_their_own_are_one_condition(rows):
    (row,) = rows("The Bank may close the account if:\n\n(i) you lie (or at once if you steal); or\n\n(ii) you die.")
    assert row.condition.endswith("you die")


def test_the_verbs_of_a_grant(rows):
    found = rows("The Owner grants You a license to make, have made, use, offer to sell, import and lend the Pump.")
    names = ["make", "have_made", "use", "offer_to_sell", "import", "lend"]
    assert [(one.bearer, one.relation, one.object) for one in found] == [
        ("You", f"isAllowedTo_{name}", "the Pump") for name in names
    ]


@pytest.mark.parametrize(
    ("first", "last", "conditions", "deadline"),
    [
        ("", ",\n\nprovided that the Buyer has paid.", ["provided that the Buyer has paid"] * 2, None),
        ("", ", in each case unless the Buyer objects.", ["unless the Buyer objects"] * 2, None),
        ("", ",\n\nin each case within ten days.", [None, None], "within ten days"),
        ("", " unless the Buyer objects.", [None, "unless the Buyer objects"], None),
        (", unless it rains", ", unless the Buyer objects.", ["unless it rains", "unless the Buyer objects"], None),
    ],
)
def test_what_closes_a_list_of_paragraphs(rows, first, last, conditions, deadline):
    found = rows(f"The Supplier shall:\n\n(a) deliver the goods{first}; and\n\n(b) train the staff{last}")
    assert [(one.condition, one.deadline) for one in found] == [(condition, deadline) for condition in conditions]


def test_a_proviso_in_paragraphs_is_one_condition(rows):
    (row,) = rows(
        "The Tenant may keep a dog, provided that:\n\n(a) it is quiet; and\n\n(b) the Tenant cleans the yard."
    )
    assert "quiet" in row.condition
    assert "yard" in row.condition


@pytest.mark.parametrize(
    "text",
    [
        "The Carrier uses no less than due care.",
        "The Supplier keeps a stock at all times.",
        "The Provider takes appropriate measures against fire.",
        "The Tenant repairs the roof at its own expense.",
    ],
)
def test_a_standard_makes_a_duty_of_the_present_tense(triples, text):
    assert {(one.norm, one.asserted) for one in triples(text)} == {("required", False)}


def test_a_relative_clause_states_nothing_of_what_follows_it(triples):
    text = "The Carrier will guard the load using the same locks the Carrier uses for its own goods but no less than due care."
    assert [one.object for one in triples(text) if one.relation == "use"] == ["the same locks"]


def test_terms_are_no_deadline_and_no_agent(rows):
    (row,) = rows("The Guest agrees to be bound by these terms.")
    assert (row.bearer, row.deadline) == ("The Guest", None)


def test_a_term_means_the_whole_choice(triples):
    (found,) = triples('"Vehicle" means either a van or a lorry.')
    assert (found.object, found.asserted) == ("either a van or a lorry", True)
