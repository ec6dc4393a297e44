"""The docstrings of a model's fields, which the editor and the reference both show."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from pydantic import BaseModel


def notes_of(model: type[BaseModel]) -> dict[str, str]:
    notes: dict[str, str] = {}
    for base in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        notes |= _in_module(base.__module__).get(base.__name__, {})
    return notes


@cache
def _in_module(module: str) -> dict[str, dict[str, str]]:
    """By class and field. Pydantic could read them, but would do so whenever `urr` starts."""
    return {
        kind.name: {
            ast.unparse(field.target): " ".join(ast.literal_eval(after.value).split())
            for field, after in pairwise(kind.body)
            if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
        }
        for kind in ast.parse(inspect.getsource(sys.modules[module])).body
        if isinstance(kind, ast.ClassDef)
    }
