"""Words in the relation of a language model's edge. All are lemmas, or forms that have no other."""

from modalie.lexicon import words
from modalie.lexicon.negatives import NEGATIVES

# An edge's own modality: MAY_CAUSE, MUST_PAY, POSSIBLY_LINKED_TO.
OBLIGING = words("must shall should ought")
PERMITTING = words("can may")
HEDGING = words(
    """might could would will possibly probably likely potentially perhaps maybe allegedly reportedly supposedly
    presumably apparently"""
)
# These are modal only before another verb: PLANS_TO_ACQUIRE, but PLANS.
OBLIGING_TO = words("require obligate oblige need have advise recommend")
MODAL_TO = words("allow permit entitle authorize able capable plan aim intend want hope seek try attempt wish")
HEDGING_TO = words("expect predict believe think suspect allege seem appear")
BANNING = words("prohibit forbid ban bar")
# Which way round these stand makes no difference.
BOTH_WAYS = words(
    """associate association relate link correlate connect marry spouse differ different equal meet partner similar
    resemble compete interact collaborate friend sibling coincide"""
)
# What a text may leave unnamed, or call "we" and "you".
WRITERS_AND_READERS = words(
    """company group firm business organization study trial research researcher author investigator scientist team user
    customer reader patient participant party provider licensee attendee agency"""
)
# A sentence with one of these forms is read before its equals.
ABSENCE = words("lack absent absence devoid free missing exclude omit")
MAY_DENY = NEGATIVES | words("fail fails failed unable without lack lacks lacked deny denies denied refused false")

# By these a text says that a relation is over, undone or only sought. The head weighs whether they reach an edge.
LAPSES = {
    "over": words("former formerly ex onetime erstwhile retired previous previously past once ousted deposed sacked"),
    "undone": words(
        """lose loss shed forfeit surrender relinquish renounce cede abandon discard scrap divest sell remove removal
        strip deprive rid eliminate abolish discontinue quit resign resignation retire leave withdraw withdrawal secede
        dismiss fire sack expel oust divorce"""
    ),
    "sought": words(
        """candidate candidacy nominee nominate nomination applicant contender contend vie aspire aspiring aspirant
        hopeful prospective future would bid shortlist audition"""
    ),
}
# The same, with the particle or preposition that each needs.
PHRASAL_LAPSES = {
    "undone": frozenset(map(tuple, map(str.split, ("give up", "give away", "step down", "stand down", "spin off")))),
    "sought": frozenset((verb, "for") for verb in words("run stand apply campaign compete race interview")),
}

# Opposites have close vectors, so each side of a scale is listed.
SCALES = (
    (
        words(
            """increase raise rise grow growth gain boost enhance improve improvement elevate high more great large
            big strengthen strong accelerate fast promote stimulate activate upregulate up expand exceed above over
            positive positively good better best long lengthen extend maximum most add win"""
        ),
        words(
            """decrease reduce reduction lower fall decline drop loss lose diminish impair worsen low less few small
            weaken weak slow inhibit suppress downregulate down shrink below under negative negatively bad worse worst
            short shorten minimum least cut inversely"""
        ),
    ),
    (words("before prior early begin start open"), words("after late end finish close stop")),
    (
        words("cause induce trigger enable allow permit support accept approve include"),
        words("prevent block hinder prohibit forbid ban oppose reject exclude"),
    ),
)

# Extractors favour a few general relations, each of which a text can word in many ways.
FAMILIES = {
    "being": words(
        "be one type kind example form instance subtype constitute classify such like consider regard become"
    ),
    "naming": words("mean define know call name term refer title entitle abbreviate denote alias stand"),
    "having": words(
        "have own hold possess with feature exhibit show experience suffer retain keep carry bear display face maintain"
    ),
    "holding": words(
        "include contain comprise consist compose cover involve encompass incorporate house fill store enclose embed"
    ),
    "part": words("part member component belong subsidiary element section within among division branch unit piece"),
    "causing": words(
        """cause lead result trigger induce drive contribute produce due because attribute attributable responsible
        reason arise stem owe factor source spark prompt provoke generate bring consequence reflect force yield"""
    ),
    "changing": words("affect influence impact effect change alter modify shape transform determine regulate role"),
    "raising": words(
        "increase raise rise grow growth gain boost elevate high more great expand climb double soar up accelerate"
    ),
    "lowering": words(
        "decrease reduce lower fall decline drop diminish low less few cut shrink down minimize mitigate offset shorten"
    ),
    "helping": words(
        """help improve enhance benefit support aid assist facilitate enable allow promote foster strengthen encourage
        good better favorable advantage"""
    ),
    "harming": words(
        "harm damage hurt impair disrupt destroy threaten undermine erode worsen injure kill attack jeopardize endanger"
    ),
    "stopping": words(
        """prevent block stop inhibit avoid protect defend resist guard suppress hinder against safeguard secure limit
        restrict restrain constrain prohibit ban forbid bar"""
    ),
    "place": words(
        "locate base situate live reside headquarter occur happen in at near lie inhabit site place home find present"
    ),
    "work": words(
        """work employ serve head lead direct manage run director chief president professor officer ceo chair chairman
        manager executive leader minister mayor spokesman spokesperson hire appoint command position occupation job
        affiliate operate"""
    ),
    "link": words(
        """associate relate link correlate connect relationship predict predictor risk tie bind accompany coincide
        correspond concern pertain"""
    ),
    "use": words("use utilize utilise apply via through employ adopt implement deploy rely leverage consume"),
    "treating": words("treat therapy cure manage heal relieve alleviate undergo administer prescribe remedy for"),
    "amount": words("amount total equal value cost rate reach record report worth price stand average account"),
    "measuring": words(
        """measure assess evaluate estimate calculate quantify determine test score gauge compute monitor track record
        indicate reflect"""
    ),
    "finding": words("find detect identify discover observe reveal diagnose see note recognize show demonstrate"),
    "studying": words(
        "study research investigate examine analyze analyse explore review survey focus compare audit inspect"
    ),
    "checking": words("verify validate confirm check authenticate prove ensure certify approve authorize accept"),
    "giving": words(
        """provide offer give supply deliver grant issue award distribute allocate furnish assign donate license
        share"""
    ),
    "sending": words(
        "send transmit transfer convey forward pass spread communicate submit present disclose notify inform carry"
    ),
    "getting": words(
        "receive obtain get acquire buy purchase gain earn collect gather take win inherit borrow fetch retrieve incur"
    ),
    "paying": words("pay fund finance invest spend sponsor charge bill invoice reimburse compensate repay owe sell"),
    "telling": words(
        """describe specify detail discuss explain list state see outline address say announce report illustrate
        document depict mention set enumerate about"""
    ),
    "making": words(
        """create make develop build write design establish author publish invent found founder produce manufacture
        generate construct form compose launch release introduce encode originate"""
    ),
    "doing": words("do perform conduct execute undertake carry participate attend engage join take hold organize host"),
    "needing": words("require need depend rely necessary essential demand necessitate request ask base mandate"),
    "ruling": words("govern regulate control apply subject comply follow obey conform adhere meet satisfy accordance"),
    "opposing": words(
        "oppose criticize criticise reject condemn protest fight against critic challenge dispute compete rival sue"
    ),
    "ending": words("end terminate cancel expire stop cease close suspend revoke remove delete erase withdraw die"),
    "starting": words("start begin commence open launch initiate introduce onset effective enter"),
    "replacing": words("replace supersede succeed substitute instead amend update revise convert turn"),
    "moving": words("move travel go visit come arrive migrate relocate fly return leave flee reach"),
    "sign": words("symptom sign characterize feature manifest characteristic present finding complication"),
    "comparing": words("compare than versus vs differ difference similar same resemble exceed outperform equivalent"),
    "kin": words("marry spouse wife husband son daughter father mother parent child brother sister friend partner"),
}
