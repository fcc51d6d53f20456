"""What *it, they, he, she, this* and their kin stand for, where a learned ranker is sure."""
