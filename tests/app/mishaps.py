"""A task for another process, which must be able to import it."""

import os
from threading import Event

from app.system.problems import Problem

REFUSES, BREAKS, DIES, HANGS = -1, -2, -3, -4


def doubled(number):
    if number == REFUSES:
        raise Problem("The bots cannot finish.")
    if number == BREAKS:
        raise KeyError("elves")
    if number == DIES:
        os._exit(1)
    if number == HANGS:
        Event().wait()
    return 2 * number
