"""Builds the download for Windows, on Linux: `./scripts/bundle`.

Its `program` folder is laid out like Python's own embeddable package, with every DLL beside
python.exe, which is the first place that Windows looks.
"""

import json
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from app import VERSION
from scripts import for_windows, tools
from scripts.launch import ROOT

ZIP = ROOT / "dist" / "urr-console-windows.zip"
START = "Urr Console.cmd"
PYTHON = "python" + "".join(for_windows.VERSION.split(".")[:2])

SEARCH_PATH = f"{PYTHON}.zip\n.\npackages\n"
"""With this in its ._pth file, Python ignores the environment, the registry and user packages."""

UNUSED_IN_PYTHON = (
    *("test", "_test*", "*_test.pyd", "xxlimited*", "__phello__", "__pycache__", "site-packages"),
    *("tkinter", "_tkinter.pyd", "turtle*", "idlelib", "ensurepip", "venv", "lib2to3"),
    *("pydoc_data", "msilib", "_msi.pyd", "winsound.pyd", "*.ico"),
)
UNUSED_IN_PACKAGES = (
    *("bin", "share", "**/tests", "sqlalchemy/testing", "**/*.pyi", "**/*.c", "**/py.typed"),
    *("*.dist-info/RECORD", "*.dist-info/direct_url.json", "*.dist-info/sboms"),
    "reportlab/fonts/DarkGarden*",  # A sample font, under the GPL.
)
LICENCE_FILES = "licenses/**/*", "LICEN*"

IN_WINDOWS_10 = re.compile(
    r"(advapi32|bcrypt|bcryptprimitives|crypt32|gdi32|iphlpapi|kernel32|ntdll|ole32|oleaut32|pdh"
    r"|powrprof|psapi|rpcrt4|shell32|user32|version|ws2_32"
    r"|api-ms-win-core-(path-l1-1-0|synch-l1-2-0)|api-ms-win-crt-[a-z]+-l1-1-0)\.dll"
)

READ_ME = f"""Urr Console {VERSION}, for 64-bit Windows 10 or later

1. If you are looking inside the zip, right-click the zip and choose "Extract All".
2. In the new folder, double-click "Urr Console". Home opens in your browser.
3. Leave the black window open while you play. To stop, choose Quit on Home.

It needs no internet, and installs nothing. The manual is inside the console.

The download is not signed, so Windows may warn you. Choose "Run", or "More info"
and then "Run anyway". When the firewall asks about Python, allow it on both private
and public networks, or the tablets cannot join.

Your games are kept in the folder "urr-console" in your user folder, and not here.
To upgrade, extract the newer zip to a new folder, and delete this one.

The licences of the console and of all that it brings are in "Licences".
"""


def add_python(source: Path, program: Path, compiler: Path) -> None:
    unused = shutil.ignore_patterns(*UNUSED_IN_PYTHON)
    shutil.copytree(source / "DLLs", program, ignore=unused)
    shutil.copy(source / "python.exe", program)
    (program / f"{PYTHON}._pth").write_text(SEARCH_PATH, encoding="utf-8")
    library = shutil.copytree(source / "Lib", source / "library", ignore=unused)
    replace_with_bytecode(library, compiler)
    shutil.make_archive(str(program / PYTHON), "zip", library)


def add_packages(packages: Path, compiler: Path) -> None:
    install = "install", "--no-compile", "--target", packages
    for_windows.fetch_wheels(*install)
    remove(packages, *UNUSED_IN_PACKAGES)
    replace_with_bytecode(packages, compiler)
    # The console keeps its sources, for the sake of tracebacks and house rules.
    if not tools.pip(*install, "--no-deps", "--no-build-isolation", ROOT):
        sys.exit("The console's own wheel could not be built, for the reason given above.")
    remove(packages, *UNUSED_IN_PACKAGES)
    precompile(packages, compiler)


def replace_with_bytecode(folder: Path, compiler: Path) -> None:
    """That halves the files, and Explorer's time to unzip goes by their number."""
    precompile(folder, compiler, "-b")
    remove(folder, "**/*.py")


def precompile(folder: Path, compiler: Path, *options: str) -> None:
    """Unzipping changes a file's time, so the bytecode must not depend on it."""
    compile_all = compiler, "-I", "-W", "ignore", "-m", "compileall", "-q", "-j0", "-s", folder
    subprocess.run([*compile_all, "--invalidation-mode=checked-hash", *options, folder], check=True)


def remove(folder: Path, *patterns: str) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def add_dlls(source: Path, program: Path) -> None:
    """Brings each that a binary imports and Windows lacks. Wine has more, so no run would tell."""
    on_offer = {dll.name.lower(): dll for dll in source.rglob("*.dll")}
    binaries = [file for file in program.rglob("*") if file.suffix in (".exe", ".pyd", ".dll")]
    for binary in binaries:  # It grows as DLLs are added.
        for name in imports_of(binary):
            at_hand = (binary.parent / name).exists() or (program / name).exists()
            if at_hand or IN_WINDOWS_10.fullmatch(name):
                continue
            if name not in on_offer:
                sys.exit(
                    f"{binary.name} needs {name}, which Python does not bring. If every Windows 10 "
                    "has it, add it to IN_WINDOWS_10."
                )
            binaries.append(Path(shutil.copy(on_offer[name], program / name)))


def imports_of(binary: Path) -> list[str]:
    headers = subprocess.check_output(["objdump", "--private-headers", binary])
    return [name.decode().lower() for name in re.findall(rb"DLL Name: (\S+)", headers)]


def add_licences(source: Path, program: Path, licences: Path) -> None:
    shipped = {file.name.lower() for file in program.glob("*.dll")}
    for record in (source / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if shipped.isdisjoint(Path(file).name.lower() for file in package["files"]):
            continue
        if package["license"] != "blessing":  # SQLite is in the public domain, and has no text.
            texts = Path(package["extracted_package_dir"], "info", "licenses")
            shutil.copytree(texts, licences / f"{package['name']}-{package['version']}")
    for about in (program / "packages").glob("*.dist-info"):
        files = [file for each in LICENCE_FILES for file in about.glob(each) if file.is_file()]
        if not files:
            sys.exit(f"The wheel {about.stem} has no licence file.")
        (licences / about.stem).mkdir()
        for file in files:  # With no subfolders, whose paths would be the longest in the zip.
            file.rename(licences / about.stem / file.name)
        remove(about, "licenses")
    for file in (program / "packages").glob("**/vendor/*/LICENSE"):
        (licences / file.parent.name).mkdir(exist_ok=True)
        shutil.copy(file, licences / file.parent.name)


def build(scratch: Path) -> None:
    source, top = scratch / "windows", scratch / "zip"
    program = top / "program"
    for_windows.fetch_python(source)
    # Bytecode is the same on every system, but differs between versions of Python.
    for_windows.fetch_python(scratch / "linux", "linux-64")
    compiler = scratch / "linux" / "bin" / "python"
    add_python(source, program, compiler)
    add_packages(program / "packages", compiler)
    add_dlls(source, program)
    add_licences(source, program, top / "Licences")
    for name, text in {START: (ROOT / START).read_text("utf-8"), "Read me.txt": READ_ME}.items():
        (top / name).write_text(text, encoding="utf-8", newline="\r\n")
    # With no folder around it all, since "Extract All" makes one.
    made = shutil.make_archive(str(top), "zip", top)
    ZIP.parent.mkdir(exist_ok=True)
    shutil.move(made, ZIP)


if __name__ == "__main__":
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        sys.exit("The download for Windows is built on Linux, on x86-64.")
    if shutil.which("objdump") is None:
        tools.require_from_debian("binutils")
    with TemporaryDirectory() as scratch:
        build(Path(scratch))
    print(f"{ZIP} is built, and has {ZIP.stat().st_size / 1e6:.0f} MB.")
