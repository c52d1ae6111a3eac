"""What the rules refuse. The library exports both."""


class InvalidInputError(ValueError):
    """A board, code, row or method that makes no sense."""


class TooLargeError(ValueError):
    """A board or a search past the limits."""
