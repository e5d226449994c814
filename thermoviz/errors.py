"""The one error that thermoviz raises for input it cannot use."""


class InputError(ValueError):
    """Bad input. The message is one line that names the cause, fit to show to a user."""
