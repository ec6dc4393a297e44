"""Players who do not exist, for a rehearsal's cast."""

from itertools import product
from random import Random

FIRST_NAMES = """Ada Bram Cora Dev Elke Femi Greta Hugo Imke Jonas Kiran Lotte Milo Noor Otto Priya
Quinn Rosa Sander Tess Umar Vera Wout Yara Zoë"""
SURNAMES = """Abbott Bakker Castro Dunmore Eze Fairley Groen Haddad Ishida Jansen Kowal Lindqvist
Moreau Novak Okafor Pryce Rahman Smit Thorne Ueda Visser"""


def made_up_names(rng: Random) -> list[str]:
    """Some hundreds, all different."""
    names = [" ".join(name) for name in product(FIRST_NAMES.split(), SURNAMES.split())]
    rng.shuffle(names)
    return names
