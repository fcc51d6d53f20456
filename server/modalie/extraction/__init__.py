"""Triples cut from the model's tree. They then go through the same rewrite as any other system's."""
