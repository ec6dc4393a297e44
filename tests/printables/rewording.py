"""A game's record with its stored sentences replaced, as if by another release or language."""

import re
from dataclasses import replace

from umpire.engine.immutable import rewritten

SENTENCES = re.compile(
    r"(?!pack_loaded).*\.(reason|why|outcome|words|did|what|working_out|place|where|label)"
    r"|prompted\.prompt\.(title|text)|announced\.text|letter_sent\.letter\.title"
    r"|units_joined\.how|cannon_fired\.shot\.target|raid_rolled\.roll\.outcome\.text"
)
"""By their paths in events, the fields that hold what the console composed."""


class Rewording:
    """Each sentence becomes a code, which tells nothing to whoever tries to parse it."""

    def __init__(self, record):
        self.sentences = {}
        entries = [
            replace(entry, events=[rewritten(it, it.tag, self._coded) for it in entry.events])
            for entry in record.entries
        ]
        self.record = replace(record, entries=entries)

    def _coded(self, text, path):
        if " " not in text or not SENTENCES.fullmatch(path):  # Ids share some of these names.
            return text
        return f"zq{self.sentences.setdefault(text, len(self.sentences))}qz"

    def decoded(self, text):
        """With the old sentence wherever a code was quoted."""
        old = list(self.sentences)
        return re.sub(r"(?i)zq(\d+)qz", lambda code: old[int(code[1])], text)


def words_of(text):
    """Without capitals and stops, which may depend on how a quoted sentence ends."""
    return re.findall(r"\w+", text.casefold())
