"""Edges that a language model extracted, checked against their passage."""
