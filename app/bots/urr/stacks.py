"""The stacks that a station may look under."""

from umpire.urr.views.city import KnownStackView
from umpire.urr.views.view import View


def known_stacks(view: View) -> list[KnownStackView]:
    return [stack for stack in view.stacks if isinstance(stack, KnownStackView)]


def sealed_boxes(view: View) -> list[KnownStackView]:
    return [stack for stack in known_stacks(view) if stack.units is None and not stack.spent]
