"""Verbs, adjectives and nouns, by what they say of the clause that they embed. None of them is a trigger."""

from modalie.lexicon import words

# The clause is a fact, even where the verb is denied: "did not realise that".
FACTIVE = words(
    """know realise realize regret note notice recall remember forget mention emphasise emphasize stress highlight
    recognise recognize learn appreciate understand resent ignore overlook aware unaware glad sorry surprised
    surprising remarkable noteworthy notable interesting unfortunate fortunate regrettable striking strange odd
    proud pleased"""
)

# "The fact is that", "the drawback that".
FACT_NOUNS = words(
    """fact reason drawback advantage disadvantage benefit problem trouble difficulty limitation weakness strength
    downside upside difference result consequence outcome truth reality issue finding observation discovery
    shortcoming caveat feature lesson news thing challenge realisation realization recognition"""
)

# "clues that", "signs that": they point to the clause, and do not establish it.
SIGNS = words("clue hint sign indication suggestion")
# The clause after one of these is its subject's: "Signs emerged that…".
COMING_UP = words("emerge surface arise mount grow spread circulate persist linger abound exist")
TAKING_TWO_OBJECTS = words("give offer grant award send show tell teach pay owe lend promise ask charge cost allow")

# The clause is as sure as the verb is; under negation or a template it is open.
VERIDICAL = words(
    """show find observe demonstrate confirm prove reveal establish verify discover see detect determine document
    illustrate witness watch report ensure guarantee cause make force compel lead drive induce get turn
    happen emerge transpire remark point admit acknowledge concede identify clear obvious evident certain"""
)

USING = words("use employ utilise utilize")

# The infinitive or gerund takes the verb's whole reading: "shall continue to pay".
IMPLICATIVE = USING | words(
    """manage begin start continue proceed resume keep go come serve help succeed end dare
    bother remember happen get grow function spend enjoy sure care careful"""
)

# The same, with a negation: "fails to bind", "stopped growing".
NEGATIVE_IMPLICATIVE = words("fail refuse neglect decline omit forget cease stop quit avoid refrain abstain")


# "prevents X from binding"
PREVENTING = words("prevent stop keep block hinder inhibit preclude deter restrain protect save refrain abstain")

# "fined for dumping" says that it was done; "charged with dumping" does not.
CREDITING = words(
    "responsible famous know fine convict conviction sentence praise award prize thank apologise apologize"
)
ACCUSING = words("charge sue blame arrest investigate want prosecute indict")
ACQUITTING = words("acquit clear exonerate absolve")

# "died before finishing it"
ENDING = words("die perish leave stop quit collapse fail escape flee end abandon kill catch")


FALSE = words("false untrue incorrect wrong myth misconception")

# "lost the ability to", "sought the right to", "tested the ability of X to"
LACKING = words(
    """lack lose loss absence abolish eliminate destroy remove waive forfeit deny refuse revoke withdraw abandon drop
    reject cancel scrap"""
)
SEEKING = words("need require want seek look search hunt call wish hope ask apply request demand claim")
SUPPOSING = words("assume suppose imagine envision envisage hypothesize hypothesise postulate")
ASKING = words("ask wonder inquire enquire debate")
EXAMINING = words(
    """test examine assess evaluate investigate study explore question determine measure check compare analyse analyze
    screen assay score rank review quantify estimate probe"""
)
# Of an ability: "an assessment of its ability to", "reports regarding", "its ability is unknown".
IN_QUESTION = words(
    """assessment evaluation examination investigation analysis comparison measurement index doubt uncertainty
    uncertainties regarding concerning about unknown unclear uncertain unproven untested questionable controversial"""
)
# It hardly has the ability, or only some have it.
SCANT = words(
    """poor poorer weak little low limited reduced decreased impaired diminished deficient defective insufficient
    inadequate variable below differ vary"""
)
CURBING = words("limit restrict constrain compromise hamper hinder")
EXPLAINING_A_TERM = words("define refer denote")
GIVING_A_CAUSE = words("because due owing thanks despite")

# "reacted to give": the infinitive tells what came of it, not what it was for.
PRODUCTS = words("give yield afford furnish form")
RESULTS_OF_A_PROCESS = words("become discover produce generate create release leave reveal find reach cause")
INTRANSITIVE = words(
    "die come go arrive fall rise smoke drink sleep sit stand wait leave live stay return stop "
    "walk crawl swim talk smile frown laugh cry cough sneeze breathe vomit"
)
WEATHER = words("rain snow hail sleet drizzle thunder")
POINTING = words("see refer compare cf note say")
KEEPS_ITS_SUBJECT = words("use employ promise take spend have offer")

NAMING = words("name call term dub title entitle label nickname")

# "shall ensure that", "shall cause X to": the duty is the subject's, whoever does the deed.
SEEING_TO = words("cause ensure procure have make get require instruct direct")

# "shall mean", "shall have the meaning"
DEFINING = words("mean include exclude refer denote have be")

# "The form shall contain a date" says what a thing must be like, and not who has to see to that.
STATES_OF_A_THING = words("be contain consist comprise apply read amount equal correspond include mention")
