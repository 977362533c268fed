def split(cents, people):
    """Each person's share of an amount in whole cents. A refund is a negative amount."""
    if people < 1:
        raise ValueError("a bill needs at least one person")
    return [cents // people] * people
