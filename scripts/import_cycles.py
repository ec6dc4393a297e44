"""A contract for import-linter, whose own check for cycles treats a folder as one module."""

from graphlib import CycleError, TopologicalSorter
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class NoModuleCycles(Contract):
    """Imports inside a function or under `TYPE_CHECKING` count too."""

    def check(self, graph: ImportGraph, verbose: bool, **_: Any) -> ContractCheck:
        imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" -> ".join(reversed(check.metadata["cycle"])))
