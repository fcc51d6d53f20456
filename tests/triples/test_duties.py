"""Contracts, laws and standards: norms, bearers, conditions and deadlines."""

import csv
import io
import re
import shlex
from random import Random

import pytest


@pytest.fixture(scope="module")
def triples(pipeline):
    def of(text, lemma=None):
        found = [one for result in pipeline.extract([text]) for one in result.triples if lemma in (None, one.lemma)]
        assert found, f"no triple for {lemma}"
        return found

    return of


@pytest.mark.parametrize(
    ("text", "lemma", "norm", "bearer"),
    [
        ("The supplier is responsible for paying all taxes.", "pay", "required", "The supplier"),
        ("The Tenant shall be responsible for cleaning the windows.", "clean", "required", "The Tenant"),
        ("The supplier agrees to deliver the goods.", "deliver", "required", "The supplier"),
        ("The Licensee undertakes to keep full records.", "keep", "required", "The Licensee"),
        ("The Supplier will not disclose the Confidential Information.", "disclose", "forbidden", "The Supplier"),
        ("The Consultant agrees not to solicit any employee.", "solicit", "forbidden", "The Consultant"),
        ("The buyer shall have the right to inspect the goods.", "inspect", "allowed", "The buyer"),
        ("The Lender shall have the right to audit the accounts.", "audit", "allowed", "The Lender"),
        ("Tenant shall be entitled to leave.", "leave", "allowed", "Tenant"),
        ("Landlord shall have no obligation to repair the roof.", "repair", "optional", "Landlord"),
        ("The Supplier shall not be required to insure the goods.", "insure", "optional", "The Supplier"),
        ("The Supplier is not responsible for paying the taxes.", "pay", "optional", "The Supplier"),
        ("The Buyer may inspect the goods.", "inspect", "allowed", "The Buyer"),
        ("It is the responsibility of the operator to inspect the valve.", "inspect", "required", "the operator"),
        ("It is the duty of the owner to clear the path.", "clear", "required", "the owner"),
        ("Smoking is prohibited.", "prohibit", "forbidden", None),
        ("Parking is permitted.", "permit", "allowed", None),
        ("The field is REQUIRED.", "require", "required", None),
        ("The client MAY send a token.", "send", "allowed", "The client"),
        ("The server SHOULD NOT log the token.", "log", "discouraged", "The server"),
        ("The fees shall be paid by the Customer.", "pay", "required", "the Customer"),
        ("The fees shall be paid by cheque.", "pay", "required", None),
        ("The fees must be paid in euros.", "pay", "required", None),
        ("Fees must not exceed 100 euros.", "exceed", "forbidden", None),
        ("The notification must state the reasons.", "state", "required", None),
        ("The Commission must state the reasons.", "state", "required", "The Commission"),
        ("It shall be prohibited to sell the fish.", "sell", "forbidden", None),
        ("Each party shall bear its own costs.", "bear", "required", "Each party"),
        ("Neither party may assign this Agreement.", "assign", "forbidden", "each party"),
        ("The Supplier shall cause its staff to wear badges.", "cause", "required", "The Supplier"),
        (
            "The buyer will not (and will not allow anyone else to) resell the goods.",
            "resell",
            "forbidden",
            "The buyer",
        ),
        ("You shall not, and shall not permit others to, copy or sell the Software.", "sell", "forbidden", "You"),
        ("You shall not, and shall not permit others to, copy or sell the Software.", "permit", "forbidden", "You"),
        ("The Supplier shall, and shall cause its staff to, wear badges.", "wear", "required", "The Supplier"),
        ("The Supplier shall not, and shall cause its staff not to, take bribes.", "take", "forbidden", "The Supplier"),
    ],
)
def test_norm_and_bearer(triples, text, lemma, norm, bearer):
    assert {(one.norm, one.bearer, one.hasFactualityRating) for one in triples(text, lemma)} == {(norm, bearer, "true")}


@pytest.mark.parametrize(
    ("text", "lemma", "rating"),
    [
        ('"Goods" shall mean the items in the order.', "mean", "true"),
        ('"Premises" shall mean the building and its yard.', "mean", "true"),
        ("This Decision shall enter into force on 1 May.", "enter", "inferred"),
        ("This clause shall survive termination of this Agreement.", "survive", "inferred"),
        ("Landlord shall be deemed to be the agent of Tenant.", "deem", "inferred"),
        ("Notices will be deemed given upon delivery.", "deem", "inferred"),
        ("Prices will rise next year.", "rise", "inferred"),
    ],
)
def test_a_shall_or_will_that_asks_nothing(triples, text, lemma, rating):
    assert {(one.norm, one.hasFactualityRating) for one in triples(text, lemma) + triples(text)} == {(None, rating)}


@pytest.mark.parametrize(
    "text",
    [
        "Lessor shall not be responsible for the loss.",
        "The Carrier shall not be liable for any delay.",
        "Neither party will be liable for a delay.",
    ],
)
def test_freedom_from_liability_is_no_ban(triples, text):
    assert {one.norm for one in triples(text, "be")} <= {None, "optional"}


@pytest.mark.parametrize(
    ("text", "conditions"),
    [
        (
            "You may not copy or modify the work except as provided in this licence.",
            dict.fromkeys(["copy", "modify"], "except as provided in this licence"),
        ),
        ("To open a session, the client must send a token.", {"send": "To open a session"}),
        ("To claim a refund, the buyer must return the goods.", {"return": "To claim a refund"}),
        (
            "Subject to Section 2, the Distributor shall not appoint any agent, and shall keep full records.",
            dict.fromkeys(["appoint", "keep"], "Subject to Section 2"),
        ),
        (
            "Except as agreed, Customer shall not: (a) sell the Product; (b) copy it (except for backups); or "
            "(c) remove notices.",
            {"sell": "Except as agreed", "copy": "Except as agreed; except for backups", "remove": "Except as agreed"},
        ),
        (
            "The Tenant may sublet the flat or keep a dog, provided that the Landlord agrees.",
            dict.fromkeys(["sublet", "keep"], "provided that the Landlord agrees"),
        ),
        (
            "The Supplier shall deliver the goods and install them; provided, however, that the Buyer has paid.",
            dict.fromkeys(["deliver", "install"], "provided, however, that the Buyer has paid"),
        ),
        (
            "The Buyer shall, unless the parties agree otherwise, pay the price.",
            {"pay": "unless the parties agree otherwise"},
        ),
        (
            "Upon termination, the Recipient shall destroy all copies and shall confirm this in writing.",
            dict.fromkeys(["destroy", "confirm"], "Upon termination"),
        ),
        (
            "The Tenant shall pay the rent if the flat is habitable, and the Landlord shall repair the roof.",
            {"pay": "if the flat is habitable", "repair": None},
        ),
        (
            "The Tenant shall not keep a dog without the Landlord's written consent.",
            {"keep": "without the Landlord's written consent"},
        ),
        (
            "The Tenant shall not: (a) keep a dog; (b) sublet the flat; or (c) paint it, without the owner's consent.",
            dict.fromkeys(["keep", "sublet", "paint"], "without the owner's consent"),
        ),
        ("After the lease ends, the Tenant shall return the keys.", {"return": "After the lease ends"}),
        ("The Supplier shall ship the goods and the Buyer shall pay.", {"ship": None, "pay": None}),
    ],
)
def test_a_condition_reaches_the_verbs_that_it_covers(triples, text, conditions):
    for lemma, condition in conditions.items():
        assert {one.condition for one in triples(text, lemma)} == {condition}, lemma


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("opening", ["where one of the following applies", "if any of the following occurs"])
def test_items_that_are_a_condition(pipeline, opening, gap):
    text = f"The seller must erase the data {opening}:{gap}(a) the buyer withdraws consent;{gap}(b) the data are wrong."
    found = [one for result in pipeline.extract([text]) for one in result.triples]
    assert {opening in one.condition for one in found if one.lemma == "erase"} == {True}
    assert not any(one.asserted for one in found)


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("The seller shall refund the price or replace the goods.", ["refund", "replace"]),
        ("The Tenant must repair the door or pay the cost.", ["repair", "pay"]),
    ],
)
def test_alternatives(triples, text, lemmas):
    for one in (one for lemma in lemmas for one in triples(text, lemma)):
        assert (one.norm, one.hasFactualityRating, "alternative" in one.basis) == ("required", "possible", True)


@pytest.mark.parametrize(
    ("text", "deadline"),
    [
        (
            "The Buyer shall pay the price within thirty (30) days of the invoice date.",
            "within thirty (30) days of the invoice date",
        ),
        (
            "The Buyer shall pay the price and sign the form within 30 days after receiving it.",
            "within 30 days after receiving it",
        ),
        ("The Buyer shall pay the price no later than 10 days after delivery.", "no later than 10 days after delivery"),
        (
            "The Buyer must pay the price at least 30 days before the end of the term.",
            "at least 30 days before the end of the term",
        ),
        ("The Buyer shall pay the price as soon as reasonably practicable.", "as soon as reasonably practicable"),
        ("The Buyer shall pay the price at the end of the month.", "at the end of the month"),
        ("The Buyer must pay all amounts on time.", "on time"),
        ("The Buyer shall promptly pay the price.", "promptly"),
        ("The Buyer shall pay the price by cheque within the Territory.", None),
    ],
)
def test_deadline(triples, text, deadline):
    assert {one.deadline for one in triples(text, "pay")} == {deadline}


@pytest.mark.parametrize(
    ("text", "lemma", "wanted"),
    [
        ("The Tenant shall not tamper with or remove the meter.", "tamper", ("isRequiredTo_not_tamper_with", "the meter")),
        ("You may apply for or renew a permit.", "apply", ("isAllowedTo_apply_for", "a permit")),
        ("Staff must comply with and enforce the rules.", "comply", ("isRequiredTo_comply_with", "the rules")),
        ("He walked by and opened the door.", "walk", ("walk_by", "")),
    ],
)  # fmt: skip
def test_a_preposition_shares_the_object_of_a_later_verb(triples, text, lemma, wanted):
    assert [(one.relation, one.object) for one in triples(text, lemma)] == [wanted]


def test_a_list_of_verbs_shares_its_object(triples):
    text = "Provider may copy, display, modify, and use the content."
    for lemma in ("copy", "display", "modify", "use"):
        assert [(one.relation, one.object) for one in triples(text, lemma)] == [(f"isAllowedTo_{lemma}", "the content")]


@pytest.mark.parametrize("verb", ["reverse engineer", "reverse-engineer"])
def test_the_verbs_of_a_licence(triples, verb):
    found = triples(f"The Customer shall not {verb}, copy or sublicense the Software.")
    names = ["reverse-engineer", "copy", "sublicense"]
    assert [(one.relation, one.object) for one in found] == [
        (f"isRequiredTo_not_{name}", "the Software") for name in names
    ]


def test_a_lead_in_with_an_aside(pipeline):
    text = (
        "Except as agreed, Customer shall not (and shall not allow others to):\n\n(a) sell the data; or\n\n(b) copy it."
    )
    found = {
        (one.bearer, one.norm, one.lemma, one.condition)
        for r in pipeline.extract([text])
        for one in r.triples
        if one.norm
    }
    assert found == {("Customer", "forbidden", lemma, "Except as agreed") for lemma in ("allow", "sell", "copy")}


def test_any_mix_of_legal_words_gives_conditions_in_the_sentences_own_words(pipeline):
    pieces = (
        "the Buyer|shall|may not|pay|the fee|,|;|(|)|:|(a)|(b)|except|subject to|unless|provided that|within|30 days|"
        "before|after|and|or|not|allow others to|without consent|no later than|of|where|the following|only|on time"
    ).split("|")
    random = Random(1)
    openings = ["", "The Buyer shall pay "]
    texts = [random.choice(openings) + " ".join(random.choices(pieces, k=random.randint(1, 12))) for _ in range(300)]
    results = list(pipeline.extract(["\n".join(texts)], lines=True))
    quoted = [
        (part, r.sentence)
        for r in results
        for one in r.triples
        for text in (one.condition, one.deadline)
        if text
        for part in text.split("; ")
    ]
    assert len(quoted) > 20 and not any(result.error for result in results)
    assert [part for part, sentence in quoted if part not in sentence and part != "unspecified"] == []


def rows(pipeline, text):
    """Bearer, norm and action, as the table of obligations has them."""
    return [
        " ".join(
            filter(None, [f"{one.bearer}: {one.norm}", TEMPLATE.sub("", one.relation), one.object, *one.arguments])
        )
        for result in pipeline.extract([text])
        for one in result.triples
        if one.norm
    ]


TEMPLATE = re.compile("^is(Required|Allowed)To_(not_)?")
TABLES = {
    # Verbs that share their words
    "The Seller agrees to defend and hold harmless the Buyer against any claim.": ["The Seller: required defend the Buyer against any claim", "The Seller: required hold_harmless the Buyer against any claim"],
    "The Agency shall set up and operate a register.": ["The Agency: required set_up a register", "The Agency: required operate a register"],
    "The Licensee may make, offer for sale, and sell the pumps.": ["The Licensee: allowed make the pumps", "The Licensee: allowed offer the pumps for sale", "The Licensee: allowed sell the pumps"],
    "You must not export or re-export the files.": ["You: forbidden export the files", "You: forbidden re-export the files"],
    "The Tenant will cooperate with and provide assistance to the Landlord.": ["The Tenant: required cooperate_with the Landlord", "The Tenant: required provide assistance to the Landlord"],
    "The applicant shall state, in the form, the reasons.": ["The applicant: required state the reasons in the form"],
    # One duty, however many its objects
    "The Carrier shall obey all local laws and regulations.": ["The Carrier: required obey all local laws and regulations"],
    "The Buyer shall send a cheque or a draft.": ["The Buyer: required send a cheque or a draft"],
    "The Tenant shall clean the flat and the yard.": ["The Tenant: required clean the flat", "The Tenant: required clean the yard"],
    # What another does is no duty
    "The Supplier shall assist the Buyer in answering the request.": ["The Supplier: required assist the Buyer in answering the request"],
    "The Supplier shall have a form for users to report faults.": ["The Supplier: required have a form for users to report faults"],
    "The Builder shall obtain all permits necessary to build the shed.": ["The Builder: required obtain all permits necessary to build the shed"],
    # Freedoms are no bans
    "The Carrier shall have no liability for any delay.": [],
    "The Buyer may, but is not obliged to, insure the goods.": ["The Buyer: allowed insure the goods"],
    "The Lender shall have the right, but not the obligation, to insure the goods.": ["The Lender: allowed insure the goods"],
    "Neither party has an obligation to renew the lease.": ["each party: optional renew the lease"],
    "The Customer is not responsible for the wiring.": ["The Customer: optional be responsible for the wiring"],
    "Nothing in this Agreement shall prevent the Buyer from selling other pumps.": ["the Buyer: allowed sell other pumps"],
    "This clause does not excuse the Buyer's obligation to pay the fees.": ["the Buyer: required pay the fees"],
    "These terms shall govern the sale.": [],
    # Bearers
    "The Supplier agrees that it will insure the goods.": ["The Supplier: required insure the goods"],
    "If the Buyer finds a fault, it must notify the Seller.": ["the Buyer: required notify the Seller"],
    "The Tenant shall not attempt to open the meter.": ["The Tenant: forbidden try_to_open the meter"],
    # Notes to whoever fills in a form
    "[Drafting note: Check the box. Delete this row if it does not apply.] The Buyer shall pay the fee.": ["The Buyer: required pay the fee"],
    "The Buyer shall pay the fee [Note to draft: confirm the amount].": ["The Buyer: required pay the fee"],
}  # fmt: skip


@pytest.mark.parametrize("text", TABLES)
def test_rows(pipeline, text):
    assert rows(pipeline, text) == TABLES[text]


@pytest.mark.parametrize("verb", ["enable", "allow", "permit"])
def test_whoever_is_let_to_act_has_no_duty(triples, verb):
    found = triples(f"Provider will {verb} Customer to delete the files.")
    assert {one.bearer for one in found if one.norm == "required"} == {"Provider"}


def test_a_duty_in_the_present_tense_is_no_fact(triples):
    (found,) = triples("The Customer pays the fee within 30 days of the invoice.")
    assert (found.norm, found.asserted, found.deadline) == ("required", False, "within 30 days of the invoice")
    assert triples("The drug leaves the blood within two days.")[0].asserted


def test_a_title_commands_nothing(pipeline):
    results = pipeline.extract(["Export Controls. Force Majeure. Invoicing. Close the valve."])
    assert [one.lemma for result in results for one in result.triples if one.norm] == ["close"]


def test_the_main_verb_of_a_long_clause(triples):
    others = ", ".join(f"any depot that the Buyer has leased in zone {number}" for number in range(14))
    text = f"The Supplier shall deliver the goods to {others}, or any other site, unless the Buyer objects."
    assert len(text.split()) > 150
    found = {(one.bearer, one.norm, one.condition) for one in triples(text, "deliver")}
    assert found == {("The Supplier", "required", "unless the Buyer objects")}


def test_the_guide_gives_the_table_that_it_shows(run, root, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    guide = (root / "docs/contracts.md").read_text()
    for command in re.findall(r"^modalie (.*)", guide, re.MULTILINE):
        written = run(*shlex.split(command.partition(" > ")[0])).stdout.decode()
    table = guide.partition("| clause |")[2].partition("\n\n")[0].splitlines()
    columns, _, *shown = (
        [cell.strip() for cell in line.strip("|").split("|")] for line in ["clause |" + table[0], *table[1:]]
    )
    assert [[row[column] for column in columns] for row in csv.DictReader(io.StringIO(written))] == shown


@pytest.mark.parametrize(
    ("text", "query", "count"),
    [
        ("Smoking is prohibited.", "prohibitions", 1),
        ("The field is REQUIRED.", "requirements", 1),
        ("The seller shall refund the price or replace the goods.", "obligations", 2),
    ],
)
def test_a_saved_query_lists_the_norm(run, tmp_path, text, query, count):
    (source := tmp_path / "rule.txt").write_text(text)
    run("extract", str(source), "-o", results := str(tmp_path / "rule.jsonl"))
    listed = run("query", results, "--saved", query, "--to", "csv").stdout.decode()
    assert [row["sentence"] for row in csv.DictReader(io.StringIO(listed))] == [text] * count
