from app.system import bundled
from scripts.reference import pages

for name, text in pages().items():
    (bundled.DOCS / name).write_text(text, encoding="utf-8", newline="\n")
