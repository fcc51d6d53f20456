import random

from modalie.inference.analyzer import untagged
from modalie.syntax.repair import repair

FORMS = "1.3 5 and , ( ) mm was does will not signs that except when re - elected et al. ° C upon".split()
TAGS = "CD NN VB VBZ VBD MD IN CC".split()
RELATIONS = "nummod conj cc appos aux nsubj dobj ccomp advcl compound prep pobj attr relcl".split()


def reaches_the_root(word, steps):
    while word is not None and steps:
        word, steps = word.head, steps - 1
    return word is None


def test_no_repair_makes_a_word_its_own_ancestor():
    chance = random.Random(1)
    for _ in range(3_000):
        analysis = untagged(" ".join(chance.choices(FORMS, k=9)))
        words = chance.sample(analysis.words, len(analysis.words))
        for at, word in enumerate(words):
            word.tag = chance.choice(TAGS)
            word.attach(chance.choice(words[:at]) if at else None, chance.choice(RELATIONS) if at else "root")
        assert all(reaches_the_root(word, len(words)) for word in repair(analysis).words), analysis.text


def test_a_word_is_not_hung_under_itself_or_below_itself():
    top, middle, bottom = untagged("one two three").words
    middle.attach(top, "conj")
    bottom.attach(middle, "conj")
    middle.attach(middle, "nummod")
    middle.attach(bottom, "nummod")
    assert (middle.head, middle.relation, middle.children) == (top, "conj", [bottom])
