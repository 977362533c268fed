def split(cents, people):
    """Each person's share of an amount in whole cents. A refund is a negative amount."""
    if people < 1:
        raise ValueError("a bill needs at least one person")
    sign = -1 if cents < 0 else 1
    share, odd = divmod(abs(cents), people)
    return [sign * (share + (index < odd)) for index in range(people)]
