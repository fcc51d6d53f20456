"""Words that show a name with a year to be a cited work."""

from modalie.lexicon import words

BEFORE_A_SOURCE = words("by to in from with following see unlike")
WHAT_AUTHORS_DO = words(
    """find show report observe measure propose suggest describe use study investigate develop present introduce
    estimate demonstrate argue note compare analyse analyze examine identify conclude define apply obtain review"""
)
