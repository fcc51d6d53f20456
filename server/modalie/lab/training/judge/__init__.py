"""Training the head of `judge`."""
