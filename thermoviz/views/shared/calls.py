"""What any page may ask of the server."""

from thermoviz.views.resuming import resume
from thermoviz.views.session import Visit

__all__ = ["resume", "settle", "write"]


def settle(visit: Visit) -> None:
    """Calls are answered in order, so its reply says that all before it has taken effect."""


def write(visit: Visit, box: str, typed: str | None) -> None:
    """None resets a box."""
    if typed is None:
        visit.keep(box, None)
    else:
        visit.write(box, typed)
