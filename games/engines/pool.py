"""Solver processes: few, at low priority, and never in the way of a move."""

import logging
import multiprocessing
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Literal, TypeVar

from games.engines.compiler import COMPILE_SECONDS, compile_kernels, warm_up
from games.engines.worker import CannotStart, Failed, Lane, NotYet, Stage, as_a_child, work
from games.words import gettext, gettext_noop

logger = logging.getLogger(__name__)

T = TypeVar("T")

JOB_SECONDS = {Lane.QUICK: 30.0, Lane.SEARCH: 30.0, Lane.SUPPLY: 120.0, Lane.BEHIND: 120.0}
RESTART_SECONDS = 5.0
_LONGEST_REST_SECONDS = 300.0
_GRACE_SECONDS = 0.2
_LOOK_AGAIN_SECONDS = 1.0
# A fork would copy the server's threads' locks and its database connections.
_SPAWN = multiprocessing.get_context("spawn")

OFF = gettext_noop("The solver is switched off on this server. Play goes on as usual.")
WARMING_UP = gettext_noop("The solver is warming up. Play on, and ask again in a moment.")
CRASHED = gettext_noop(
    "The solver stopped, and is starting again. Your game is safe; ask again in a moment."
)


class Unavailable(Exception):
    """The solver cannot answer now. The message is for the player."""

    def __str__(self) -> str:
        return gettext(self.args[0])


class Worker:
    """One solver process."""

    def __init__(self, warm_up: Callable[[], None], folder: Path) -> None:
        self._kernels = warm_up, folder
        self._keeper, theirs = _SPAWN.Pipe()
        pipes = {lane: _SPAWN.Pipe() for lane in Lane}
        self._lanes = {lane: ends[0] for lane, ends in pipes.items()}
        their_lanes = {lane: ends[1] for lane, ends in pipes.items()}
        self.process = _started(work, theirs, their_lanes, *self._kernels)
        for end in (theirs, *their_lanes.values()):
            end.close()

    def wait_until_open(self) -> None:
        self._next_stage(JOB_SECONDS[Lane.BEHIND])

    def wait_until_ready(self) -> None:
        if self._next_stage(COMPILE_SECONDS) is Stage.READY:
            return
        compiler = _started(compile_kernels, *self._kernels)
        wait([compiler.sentinel, self.process.sentinel], COMPILE_SECONDS)
        compiler.kill()
        compiler.join()
        with suppress(OSError):
            self._keeper.send(None)
        self._next_stage(COMPILE_SECONDS)

    def ask(self, lane: Lane, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        """It takes one job in each lane at a time. `Unavailable` means that the process is lost."""
        try:
            self._lanes[lane].send((job, arguments))
        except OSError:
            raise Unavailable(CRASHED) from None
        result: T = _answer(self._lanes[lane], JOB_SECONDS[lane])
        return result

    def stop(self) -> None:
        self.process.kill()
        self.process.join()

    def _next_stage(self, seconds: float) -> object:
        if isinstance(stage := _answer(self._keeper, seconds), CannotStart):
            raise stage
        return stage


def _started(life: Callable[..., None], *arguments: object) -> BaseProcess:
    process = _SPAWN.Process(target=as_a_child, args=(life, *arguments), daemon=True)
    process.start()
    return process


def _answer(pipe: Connection, seconds: float) -> Any:
    with suppress(EOFError, OSError):
        if pipe.poll(seconds):
            return pipe.recv()
    raise Unavailable(CRASHED)


def _checked(answer: T) -> T:
    if isinstance(answer, NotYet | Failed):
        raise Unavailable(WARMING_UP if isinstance(answer, NotYet) else CRASHED)
    return answer


class Pool:
    """Every job waits its turn, and must be importable without Django.

    `Unavailable` means that the pool is off or cannot start, that the job failed, or that its
    kernel is still compiling.
    """

    def __init__(self, warm_up: Callable[[], None] = warm_up) -> None:
        self.ready = threading.Event()
        """Set while at least one worker has every kernel."""
        self._warm_up = warm_up
        self._failure = ""
        """Why the last worker could not start, until one does."""
        self._workers: dict[Worker, bool] = {}
        self._idle = {lane: queue.Queue[Worker]() for lane in Lane}
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self._stopped.set()

    @property
    def is_on(self) -> bool:
        return not self._stopped.is_set()

    @property
    def state(self) -> Literal["ok", "off", "starting", "failed"]:
        if not self.is_on:
            return "off"
        if self.ready.is_set():
            return "ok"
        return "failed" if self._failure else "starting"

    def start(self, size: int, folder: Path) -> None:
        """`folder` is one that the site can write, and that all its processes here share."""
        if size:
            self._folder = folder
            self._stopped.clear()
            self._start_a_keeper(others=size - 1)

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
        for worker in list(self._workers):
            self._remove(worker)

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        """For a job that takes a moment, while a player waits."""
        return _checked(self._run_in_turn(Lane.QUICK, job, arguments))

    def search(self, job: Callable[..., T], *arguments: object) -> T:
        """For one that may take seconds. Its address belongs in `yukon_site/server/bridge.py`."""
        return _checked(self._run_in_turn(Lane.SEARCH, job, arguments))

    def run_for_supply(self, job: Callable[..., T], *arguments: object) -> T:
        """For the refill, which a race may be waiting for."""
        return _checked(self._run_in_turn(Lane.SUPPLY, job, arguments))

    def run_behind(self, job: Callable[..., T], *arguments: object) -> T:
        """For a chore, at a lower priority. It waits for its kernels, however long they take."""
        while isinstance(answer := self._run_in_turn(Lane.BEHIND, job, arguments), NotYet):
            self.ready.wait(_LOOK_AGAIN_SECONDS)
        return _checked(answer)

    def _run_in_turn(self, lane: Lane, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        worker = None
        # One that died while it was idle is still in the queue, and is passed over.
        while worker is None or worker not in self._workers:
            if (state := self.state) in ("off", "failed"):
                raise Unavailable(OFF if state == "off" else CRASHED)
            with suppress(queue.Empty):
                worker = self._idle[lane].get(timeout=_LOOK_AGAIN_SECONDS)
        try:
            answer = worker.ask(lane, job, arguments)
        except Unavailable:
            self._remove(worker)
            raise
        self._idle[lane].put(worker)
        return answer

    def _start_a_keeper(self, others: int = 0) -> None:
        keep = partial(self._keep_a_worker, others)
        threading.Thread(target=keep, name="solver keeper", daemon=True).start()

    def _keep_a_worker(self, others: int) -> None:
        """Start a worker, and another whenever it ends, whether at work or idle."""
        rest = RESTART_SECONDS
        while self.is_on:
            try:
                worker = self._ready_worker()
            except (CannotStart, OSError) as error:
                self._report(str(error))
                self._stopped.wait(rest)
                rest = min(2 * rest, _LONGEST_REST_SECONDS)
                continue
            # Only now, so that they and the compiler never need memory at the same time.
            for _ in range(others):
                self._start_a_keeper()
            rest, others = RESTART_SECONDS, 0
            wait([worker.process.sentinel])
            self._remove(worker)
            if not self._is_stopping():
                code = worker.process.exitcode
                logger.warning(
                    "A solver process died or hung (exit code %s); starting another", code
                )

    def _ready_worker(self) -> Worker:
        with self._lock:
            if not self.is_on:
                raise CannotStart
            worker = Worker(self._warm_up, self._folder)
            self._workers[worker] = False
        try:
            worker.wait_until_open()
            for idle in self._idle.values():
                idle.put(worker)
            worker.wait_until_ready()
        except (CannotStart, OSError):
            self._remove(worker)
            raise
        except Unavailable:
            self._remove(worker)
            code = worker.process.exitcode
            raise CannotStart(f"its process died or hung (exit code {code})") from None
        with self._lock:
            if self._failure:
                logger.warning("The solver has started after all")
                self._failure = ""
            if worker in self._workers:
                self._workers[worker] = True
                self.ready.set()
        return worker

    def _report(self, cause: str) -> None:
        """Once, however many workers try however often."""
        if self._is_stopping():
            return
        with self._lock:
            known, self._failure = self._failure, cause
        if cause != known:
            logger.error(
                "The solver cannot start, so there are no hints, reviews or new proved deals. "
                "Play goes on, and it is tried again. The cause: %s",
                cause,
            )

    def _is_stopping(self) -> bool:
        """A signal that stops the whole server may reach its workers first."""
        return self._stopped.wait(_GRACE_SECONDS)

    def _remove(self, worker: Worker) -> None:
        with self._lock:
            self._workers.pop(worker, None)
            if not any(self._workers.values()):
                self.ready.clear()
        worker.stop()


pool = Pool()
