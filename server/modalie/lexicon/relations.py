"""Words in the relation of a language model's edge. All are lemmas, or forms that have no other."""

from modalie.lexicon import words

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
    (words("before precede prior early begin start open"), words("after follow late end finish close stop")),
    (
        words("cause induce trigger enable allow permit support accept approve include buy acquire import"),
        words("prevent block hinder prohibit forbid ban oppose reject exclude sell export"),
    ),
)

# Extractors favour a few general relations, each of which a text can word in many ways.
FAMILIES = {
    "being": words("be type kind example form instance subtype mean constitute define classify know call such like"),
    "having": words("have own hold possess with feature exhibit show experience suffer"),
    "holding": words("include contain comprise consist compose cover involve encompass"),
    "part": words("part member component belong subsidiary element section within among"),
    "causing": words(
        """cause lead result trigger induce drive contribute produce due because attribute attributable responsible
        reason arise stem owe factor source"""
    ),
    "changing": words("affect influence impact effect increase decrease reduce improve raise lower change alter"),
    "place": words("locate base situate live reside headquarter occur happen in at near"),
    "work": words("work employ serve head direct manage found director chief president professor officer"),
    "link": words("associate relate link correlate connect association correlation relation relationship predict"),
    "use": words("use utilize utilise apply via through undergo receive treat treatment therapy"),
    "amount": words("amount total equal value cost rate measure reach record report"),
    "giving": words("provide offer give supply deliver grant issue sell pay"),
    "telling": words("describe specify detail discuss explain list state see outline address"),
    "making": words("create make develop build write design establish author publish invent"),
}
