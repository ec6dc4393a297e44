"""`urr report`: writing a game's story into a folder."""

from pathlib import Path

from app.features.report import writing
from app.system.output_folder import OutputFolder
from app.system.spreadsheets.writing import Separator
from printables.report.builder import Options
from umpire.text.words import counted


def run(data: Path, out: Path, options: Options, separator: Separator) -> None:
    report = writing.of_folder(data, options, separator)
    OutputFolder(out, "report").save(report.files)
    tables = counted(len(report.files) - 1, "CSV file")
    print(f"The report is {out / writing.PAGE}, with {tables} beside it.")
    if report.options.secrets:
        print("It tells all the secrets.")
    else:
        print("The game is not over, so it holds only what is public. --secrets adds the rest.")
    if not options.names:
        print("It leaves out what people typed, unless it was ticked in the console.")
