"""The words of contracts, laws and standards."""

from modalie.lexicon import words

# With a capital, each stands for someone else in each document.
PARTIES = words(
    """party customer client provider supplier vendor buyer purchaser seller contractor subcontractor consultant
    landlord tenant lessor lessee licensor licensee franchisor franchisee lender borrower guarantor employer employee
    executive distributor reseller partner recipient discloser controller processor subprocessor importer exporter
    subscriber developer owner agent insurer insured sponsor company affiliate user contributor trustee
    carrier shipper manufacturer"""
)
INSTRUMENTS = words("agreement contract lease license licence addendum policy plan terms")
# "Harbour Bank (the "Bank")" gives no short name by which others would know it.
KINDS_OF_BODY = words("bank corporation group fund trust university institute authority agency board council city")

# Things that can bear no duty, beside those that the endings below tell.
NO_ACTORS = INSTRUMENTS | words(
    """fee price cost amount sum rate rent tax charge expense interest invoice refund aid budget share total notice
    term clause article paragraph annex schedule form report record register list certificate label name number date
    period time deadline value length size field data content use sale purchase transfer access change order claim
    right duty liability consent approval waiver failure breach loss damage measure rule law directive procedure
    method result test sample review audit plan programme scope goods material work activity copy mark text title
    request reply threshold limit level point step means code key secret signature identity lifetime property benefit
    resource algorithm account thing anything testing processing foregoing file cover page image logo trademark
    warranty remedy royalty credit discount offer proceeds copyright patent ownership dispute delivery product link
    attempt obligation sublicense"""
)
ENDINGS_OF_AN_ACT = ("tion", "sion", "ment", "ance", "ence")
ACTORS_WITH_SUCH_ENDINGS = words(
    """commission mission organisation organization institution administration corporation association foundation
    federation delegation nation division station implementation application extension operation government
    parliament department management establishment equipment alliance appliance instance conference"""
)

# "shall not, and shall not permit others to, copy it"
LETTING = words("allow permit authorize authorise cause enable assist encourage procure require ensure let help")
CONSENTS = words("consent approval permission authorization authorisation agreement notice")
MODALS_OF_A_NORM = words("shall must will may should")
LICENCES = words("license licence licenses licences sublicense sublicence")
BINDING_MODALS = words("shall must")
PROVISO_MARKERS = words("provided except unless")
# "a licence, with the right to sublicense it": the right is given, and not only spoken of.
CONFERRING_PREPOSITIONS = words("with including without under")
# Wherever one stands, it limits the duty before it.
PROVISOS = (
    *("except", "save as", "save where", "save for", "subject to", "unless", "to the extent", "insofar as"),
    *("only if", "only when", "only where", "only as", "so long as", "as long as", "on condition", "on the condition"),
    *("provided that", "provided , however", "provided however", "provided further", "provided always", "barring"),
    "in the absence of",
)
# These do where they open its clause.
OPENING_PROVISOS = (
    *("if", "where", "when", "whenever", "upon", "in the event", "in case", "in cases", "in instances"),
    *("in circumstances", "in situations", "depending on", "at the request", "on request", "absent", "after"),
    *("following", "in this case", "in such case", "in such a case", "in such cases", "in such event", "in that event"),
)
BEFORE_A_PROVISO = words("except only solely even save")
LIABILITIES = words("liability responsibility")
ANSWERABLE = words("responsible liable accountable")
IMPERSONAL_NORMS = words("prohibited forbidden unlawful illegal necessary permissible mandatory recommended essential")
REVERSED = words("engineer compile assemble")  # "reverse engineer" is one verb
# "hold harmless the Buyer": before the object, the adjective is a part of these verbs.
PARTS_OF_A_VERB = {
    "harmless": words("hold save keep"),
    "available": words("make keep"),
    "intact": words("keep leave"),
}
FEASIBLE = words("possible practicable practical feasible")
# "will enable the Customer to", "shall help it to": what the other does is no duty.
ENABLING = words("allow permit let enable authorize authorise help assist")
# "Nothing in this Agreement shall prevent X from", "does not excuse X's obligation to".
RESTRAINING = words("prevent prohibit preclude restrict restrain limit bar")
RELIEVING = words("excuse relieve release affect change alter limit reduce waive")
PROVISIONS = INSTRUMENTS | words("section clause article paragraph provision act regulation directive document")
PROMISING = words("agree acknowledge represent warrant certify covenant undertake promise confirm guarantee")
# "These terms shall govern": said of a provision, they ask nothing of anyone.
IN_FORCE = words(
    "govern control prevail supersede apply continue remain survive start commence expire end renew terminate lapse"
)
# "Nothing herein shall limit it", "this clause shall not affect it".
TAKING_EFFECT = RESTRAINING | RELIEVING | IN_FORCE | words("modify exclude create constitute confer grant construe")
# With one of these, a party's act in the present tense is its duty: "The Supplier insures the goods at all times".
STANDARDS_OF_A_DUTY = (
    *("no later", "not later", "no less", "not less", "promptly", "without delay", "undue delay", "at all times"),
    *("reasonable", "reasonably", "appropriate", "adequate", "best efforts", "best endeavours", "due care"),
    *("its own expense", "its own cost", "its expense", "its cost", "during the term", "throughout the term"),
)
LEGALESE = words("shall hereby herein hereof hereto hereunder thereof pursuant notwithstanding")
