"""What a triple's arguments stand for."""
