"""What one call may ask. `modalie.limits` has the limits of a record."""

from modalie import limits
from modalie_client.messages import BYTES_AN_ITEM
from modalie_client.v1 import modality_pb2 as pb


def stated_limits(queue_length: int, memory: int) -> pb.Limits:
    return pb.Limits(
        items_per_request=10_000,
        sentences_per_request=100_000,
        fields_per_request=1_000_000,
        bytes_per_item=BYTES_AN_ITEM,
        bytes_per_request=2 * BYTES_AN_ITEM,
        bytes_per_response=min(memory // 4, 1 << 30),
        bytes_per_part=4_000_000,
        queue_length=queue_length,
        open_streams=1_000,
        characters_per_sentence=limits.SENTENCE_CHARACTERS,
        triples_per_sentence=limits.TRIPLES_A_SENTENCE,
        characters_per_record=limits.RECORD_CHARACTERS,
        bytes_per_name=limits.NAME_BYTES,
        characters_per_passage=limits.PASSAGE_CHARACTERS,
        edges_per_passage=limits.EDGES_A_PASSAGE,
        characters_per_edge=limits.EDGE_CHARACTERS,
    )
