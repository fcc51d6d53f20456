"""Files of edges that a language model extracted, for `judge`."""
