"""Failures that the user can act on. The message is one plain sentence, shown as it is."""


class KinmarkError(Exception):
    """Bad input, or a state of affairs that the message explains."""


class NotFoundError(KinmarkError):
    """The thing that was named does not exist."""


class TooLargeError(KinmarkError):
    """Input past one of the limits in `companion.limits`."""


class ConflictError(KinmarkError):
    """The request is sound, but something else stands in its way."""
