"""The user's own terms, and the links from concepts to them."""
