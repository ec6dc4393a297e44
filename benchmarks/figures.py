"""A measured figure beside its target, as a row of a Markdown table."""

from typing import NamedTuple

HEAD = "| Measure | Figure | Target | Met |\n|---|---|---|---|"


class Figure(NamedTuple):
    measure: str
    figure: str
    target: str
    met: bool

    def __str__(self) -> str:
        met = "yes" if self.met else "**no**"
        return f"| {self.measure} | {self.figure} | {self.target} | {met} |"


def ratio(measure: str, ours: float, against: float, at_most: float, unit: str = "ms") -> Figure:
    figure = f"{ours:.1f} {unit} against {against:.1f}: {ours / against:.2f}×"
    return Figure(measure, figure, f"{at_most}×", ours <= against * at_most)
