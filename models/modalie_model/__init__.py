"""The shipped model: data only."""
