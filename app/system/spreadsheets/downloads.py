"""The separator for a CSV file that a browser downloads."""

from typing import Annotated

from fastapi import Depends, Header

from app.system.spreadsheets.writing import Separator, separator_for


async def _separator(
    separator: Separator | None = None, accept_language: Annotated[str, Header()] = ""
) -> Separator:
    return separator or separator_for(accept_language)


ReadersSeparator = Annotated[Separator, Depends(_separator)]
