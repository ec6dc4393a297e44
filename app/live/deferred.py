"""Working out the slow parts of a view beside the event loop, so that no tap waits for them."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from umpire.engine.views import Deferred

_WORKER = ThreadPoolExecutor(max_workers=1)
"""Only one, so that two readers of a part never both work it out."""


async def finished(parts: Mapping[str, object]) -> Mapping[str, object]:
    """The same parts, once turning them into JSON is quick."""
    for part in parts.values():
        if isinstance(part, Deferred) and part.is_pending():
            await asyncio.get_running_loop().run_in_executor(_WORKER, part.finish)
    return parts
