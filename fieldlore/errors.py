"""The error of the front door itself."""


class UsageError(ValueError):
    """An argument names nothing, or does not go with another. A command exits with 2."""
