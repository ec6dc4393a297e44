"""What works on a developer's Linux and localhost, and fails on an umpire's laptop or tablet."""

import ast
import re

from app.system import bundled

ROOT = bundled.STATIC.parent
NEEDS_A_SECURE_CONTEXT = (
    r"crypto\.(randomUUID|subtle)|navigator\.(wakeLock|serviceWorker|clipboard|mediaDevices|locks)"
)
NEWER_THAN_SAFARI_15 = (
    r"\.(at|findLast|toSorted|toReversed|requestSubmit|showModal)\(|structuredClone|\.submitter"
    r"|Object\.(hasOwn|groupBy)|AbortSignal\.timeout|BroadcastChannel|\(\?<[=!]|:has\(|@container"
    r"|\d[dsl]v[hw]\b|\dcq[whib]|color-mix\(|light-dark\(|oklch\(|subgrid|text-wrap|@layer|@scope"
    r"|@media[^{]*[<>]|<dialog|<search|<[^>]+ (inert|popover)\b|popovertarget|type=\"importmap"
)
POSIX_ONLY = r"\b(fcntl|termios|os\.fork|SIG(HUP|ALRM|USR[12]|KILL|QUIT)|add_signal_handler)\b"


def sources(folders, *endings):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    ours = [file for file in files if file.suffix in endings and "vendor" not in file.parts]
    assert ours
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in ours}


def found(pattern, texts):
    code = {name: re.sub(r"(?m)^\s*//.*", "", text) for name, text in texts.items()}
    return [(name, use[0]) for name, text in code.items() for use in re.finditer(pattern, text)]


def test_the_pages_need_neither_a_secure_context_nor_a_new_safari():
    pages = sources(["static", "templates"], ".js", ".css", ".html")
    assert found(f"{NEEDS_A_SECURE_CONTEXT}|{NEWER_THAN_SAFARI_15}", pages) == []


def test_the_server_uses_nothing_that_windows_lacks():
    assert found(POSIX_ONLY, sources(["app", "printables"], ".py")) == []


def test_every_text_file_is_read_and_written_in_a_named_encoding():
    unnamed = [
        f"{name}:{call.lineno}"
        for name, text in sources(["app", "printables", "scripts"], ".py").items()
        for call in ast.walk(ast.parse(text))
        if isinstance(call, ast.Call)
        and getattr(call.func, "attr", "") in ("read_text", "write_text")
        and "utf-8" not in ast.unparse(call)
    ]
    assert unnamed == []
