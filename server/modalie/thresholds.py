"""From a model's probabilities to decisions and scores. Both are stored beside its weights."""

import math

import msgspec


class Thresholds(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    trigger: float = 0.5
    event: float = 0.5
    function: float = 0.5
    hedge: float = 0.1  # for speculation, where "may" or "could" would otherwise be asserted
    reading: float = 0.85  # for a verb's reading, where it would be a plain fact
    template: float = 0.75  # where it would be asserted with a template
    subject: float = 0.75  # likewise for its subject
    legal: float = 0.995  # for both, in a dependent clause of legal text
    dependent: float = 0.95  # for both, in a purpose, and in a clause below any other norm or a command
    adverbial: float = 0.97  # for the subject of "using it" or "to reduce it", which is the most often wrong
    rhetorical: float = 0.999  # a rhetorical use makes a plain fact, so it has to be nearly certain


def log_odds(chance: float) -> float:
    """As far as the three places of a score can tell."""
    chance = min(max(chance, 0.0005), 0.9995)
    return math.log(chance / (1 - chance))


class Calibration(msgspec.Struct, frozen=True):
    """From the model's probability to how often such an answer is right."""

    slope: float = 1.0
    offset: float = 0.0

    def score(self, chance: float) -> float:
        return round(1 / (1 + math.exp(-self.slope * log_odds(chance) - self.offset)), 3)


class Trust(msgspec.Struct, frozen=True):
    """At the same probability, a triple that the rules and the model both assert is right more often than another."""

    asserted: Calibration = Calibration()
    other: Calibration = Calibration()
