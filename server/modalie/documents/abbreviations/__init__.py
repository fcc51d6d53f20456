"""The abbreviations that a text defines, and their use in the rest of it."""
