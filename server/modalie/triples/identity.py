"""What makes two triples the same in every run."""

import msgspec

from modalie.events.reading import Reading


def identifying(reading: Reading) -> dict[str, object]:
    """What a triple's id takes from its reading. Which rules found it makes no other triple."""
    fields = msgspec.structs.asdict(reading)
    del fields["why"], fields["why_unsure"], fields["firm"], fields["modal"]
    return fields
