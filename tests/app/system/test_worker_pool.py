import asyncio
import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial
from multiprocessing import active_children
from multiprocessing.connection import wait

import pytest
from anyio.from_thread import start_blocking_portal

from app.system import worker_pool
from app.system.problems import Problem
from app.system.worker_pool import WorkerPool, WorkerStopped, WorkerTimedOut
from tests.app import mishaps
from tests.app.process import ROOT
from tests.live import PATIENCE_S

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX's signals.")


@pytest.fixture
def pool():
    with closing(WorkerPool()) as pool:
        yield pool


def on_a_loop(function, *args):
    """In a thread, because Playwright may have left a loop running in this one."""
    with start_blocking_portal() as portal:
        return portal.call(function, *args)


def run(pool, task, *args):
    return on_a_loop(pool.run, task, *args)


def child(pid):
    return next(process for process in active_children() if process.pid == pid)


def script(text):
    """After a kill, Python cleans up an executor's semaphores, and warns that it had to."""
    return subprocess.Popen(
        [sys.executable, "-W", "ignore:resource_tracker", "-c", text],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def test_a_worker_starts_only_when_it_is_needed_and_is_used_again():
    before = set(active_children())
    with closing(WorkerPool(4)) as pool:
        assert set(active_children()) <= before
        pids = {run(pool, os.getpid), run(pool, os.getpid)}
        assert {process.pid for process in set(active_children()) - before} == pids
        assert len(pids) == 1
    assert set(active_children()) <= before


def test_a_task_raises_its_own_exception_with_the_workers_traceback(pool):
    with pytest.raises(Problem, match="The bots cannot finish") as raised:
        run(pool, mishaps.doubled, mishaps.REFUSES)
    assert "in doubled" in str(raised.value.__cause__)


def test_a_worker_that_dies_gives_one_refusal_and_the_next_task_works(pool):
    with pytest.raises(WorkerStopped, match="Try again"):
        run(pool, mishaps.doubled, mishaps.DIES)
    assert run(pool, mishaps.doubled, 2) == 4


def test_a_worker_that_hangs_gives_one_refusal_and_the_next_task_works():
    with closing(WorkerPool(timeout_s=0)) as pool:
        with pytest.raises(WorkerTimedOut, match="took too long"):
            run(pool, mishaps.doubled, mishaps.HANGS)
        pool._timeout_s = PATIENCE_S
        assert run(pool, mishaps.doubled, 2) == 4


def test_a_worker_that_dies_while_idle_costs_no_task(pool):
    worker = child(run(pool, os.getpid))
    worker.kill()
    worker.join()
    assert run(pool, mishaps.doubled, 2) == 4


def test_an_idle_worker_exits_and_the_next_task_works():
    async def use_twice(pool):
        worker = child(await pool.run(os.getpid))
        assert await asyncio.to_thread(wait, [worker.sentinel], PATIENCE_S)
        return await pool.run(mishaps.doubled, 2)

    with closing(WorkerPool(idle_s=0)) as pool:
        assert on_a_loop(use_twice, pool) == 4


def test_closing_refuses_the_running_the_waiting_and_the_later_tasks(pool):
    async def close_at_work():
        pid = await pool.run(os.getpid)
        hang = partial(pool.run, mishaps.doubled, mishaps.HANGS)
        tasks = [asyncio.create_task(hang()) for _ in range(2)]
        await asyncio.to_thread(int)  # Lets them begin.
        pool.close()
        return pid, await asyncio.gather(*tasks, hang(), return_exceptions=True)

    pid, results = on_a_loop(close_at_work)

    assert list(map(type, results)) == [WorkerStopped] * 3
    assert pid not in [process.pid for process in active_children()]


@not_on_windows
def test_a_worker_runs_at_low_priority(pool):
    assert run(pool, os.nice, 0) >= worker_pool.NICENESS


@not_on_windows
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting():
    text = """
import os, signal
from multiprocessing.process import BaseProcess
from app.system.worker_pool import WorkerPool
start = BaseProcess.start
BaseProcess.start = lambda process: (start(process), os.kill(process.pid, signal.SIGINT))
[(_, result)] = WorkerPool().map(int, [0])
print(result, signal.pthread_sigmask(signal.SIG_BLOCK, []))
"""
    with script(text) as process:
        assert process.communicate(timeout=PATIENCE_S) == ("0 set()\n", "")


@not_on_windows
@pytest.mark.parametrize(
    "results",
    [
        "(result for _, result in WorkerPool(2).map(doubled, [HANGS, 1, HANGS]))",
        "run_forked([lambda n=n: doubled(n) for n in (1, HANGS, HANGS)])",
    ],
)
def test_a_parent_that_is_killed_leaves_no_orphan(results):
    text = f"""
from app.system.worker_pool import WorkerPool, run_forked
from tests.app.mishaps import HANGS, doubled
for result in {results}:
    print(result, flush=True)
"""
    with script(text) as process:
        assert process.stdout.readline() == "2\n"
        process.send_signal(signal.SIGKILL)
        # This returns only when every worker has closed its copy of the pipes.
        assert process.communicate(timeout=PATIENCE_S) == ("", "")


def test_forked_tasks_need_no_pickling_and_answer_in_order():
    text = """
from app.system.worker_pool import run_forked
print(list(run_forked([lambda n=n: (sum(range(10**6 // n)), n)[1] for n in range(1, 9)])))
"""
    with script(text) as process:
        assert process.communicate(timeout=PATIENCE_S) == ("[1, 2, 3, 4, 5, 6, 7, 8]\n", "")
