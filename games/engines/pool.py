"""Solver processes: few, at low priority, and never in the way of a move."""

import logging
import multiprocessing
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Literal, TypeVar

from games.engines.worker import CannotStart, Failed, NotYet, work
from games.words import gettext, gettext_noop

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Beside one caller for each worker. Each holds one of the server's HTTP threads.
QUEUED_CALLERS = 2
QUEUE_SECONDS = 3.0
# More callers may wait while places come free this often, as they do in a rush of hints.
BRISK_SECONDS = 0.5
JOB_SECONDS = 30.0
BEHIND_SECONDS = 120.0
ASIDE_SECONDS = 600.0
# Each kernel is saved as it is compiled, so a slow machine gets further at each try.
START_SECONDS = 600.0
RESTART_SECONDS = 5.0
_LONGEST_REST_SECONDS = 300.0
_GRACE_SECONDS = 0.2

OFF = gettext_noop("The solver is switched off on this server. Play goes on as usual.")
WARMING_UP = gettext_noop("The solver is warming up. Play on, and ask again in a moment.")
BUSY = gettext_noop("The solver is busy with other games. Play on, and ask again in a moment.")
CRASHED = gettext_noop(
    "The solver stopped, and is starting again. Your game is safe; ask again in a moment."
)


class Unavailable(Exception):
    """The solver cannot answer now. The message is for the player."""

    def __str__(self) -> str:
        return gettext(self.args[0])


class Worker:
    """One solver process."""

    def __init__(self, job_seconds: float | None = None) -> None:
        """Given `job_seconds` of its own, it compiles each kernel only when a job needs it."""
        self._job_seconds = job_seconds
        # A fork would copy the server's threads' locks and its database connections.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._pipe_behind, theirs_behind = context.Pipe()
        self.process = context.Process(
            target=work, args=(theirs, theirs_behind, not job_seconds), daemon=True
        )
        self.process.start()
        theirs.close()
        theirs_behind.close()

    def wait_until_ready(self) -> None:
        if isinstance(answer := _answer(self._pipe, START_SECONDS), CannotStart):
            raise answer

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        """`job` must be importable without Django."""
        return _checked(self.ask(job, arguments))

    def ask(self, job: Callable[..., T], arguments: tuple[object, ...], behind: bool = False) -> T:
        """It takes one job of each kind at a time. `Unavailable` means that the process is lost."""
        pipe = self._pipe_behind if behind else self._pipe
        try:
            pipe.send((job, arguments))
        except OSError:
            raise Unavailable(CRASHED) from None
        result: T = _answer(pipe, BEHIND_SECONDS if behind else self._job_seconds or JOB_SECONDS)
        return result

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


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
    def __init__(self) -> None:
        self.ready = threading.Event()
        """Set while at least one worker has warmed up."""
        self._failure = ""
        """Why the last worker could not start, until one does."""
        self._workers: dict[Worker, bool] = {}
        self._idle: queue.Queue[Worker] = queue.Queue()
        self._idle_behind: queue.Queue[Worker] = queue.Queue()
        self._places = threading.Semaphore(QUEUED_CALLERS)
        self._place_taken_at = 0.0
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

    def start(self, size: int) -> None:
        if size:
            self._places = threading.Semaphore(size + QUEUED_CALLERS)
            self._stopped.clear()
        for _ in range(size):
            threading.Thread(target=self._keep_a_worker, name="solver keeper", daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
        for worker in list(self._workers):
            self._remove(worker)

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        """The job's result, or `Unavailable` without a long wait."""
        self._require_ready()
        patience = self._place_taken_at + BRISK_SECONDS - time.monotonic()
        if not self._places.acquire(timeout=max(patience, 0)):
            raise Unavailable(BUSY)
        self._place_taken_at = time.monotonic()
        try:
            return _checked(self._run_in_turn(job, arguments, behind=False))
        except queue.Empty:
            raise Unavailable(BUSY) from None
        finally:
            self._places.release()

    def run_behind(self, job: Callable[..., T], *arguments: object) -> T:
        """For a chore: it waits its turn, and for the kernels, however long they take.

        It runs beside the callers of `run`, at a lower priority, and takes no place of theirs.
        `Unavailable` means that the pool is off or cannot start, or that this job failed.
        """
        while self.state in ("ok", "starting"):
            with suppress(queue.Empty):
                answer = self._run_in_turn(job, arguments, behind=True)
                if not isinstance(answer, NotYet):
                    return _checked(answer)
                # So that another job can have the turn.
                self._stopped.wait(_GRACE_SECONDS)
        raise Unavailable(CRASHED if self.is_on else OFF)

    def run_aside(self, job: Callable[..., T], *arguments: object) -> T:
        """For a long job that nobody waits for: on a process of its own, so that no hint queues."""
        with self._lock:
            self._require_ready()
            worker = Worker(job_seconds=ASIDE_SECONDS)
            self._workers[worker] = False
        try:
            worker.wait_until_ready()
            return worker.run(job, *arguments)
        finally:
            self._remove(worker)

    def _require_ready(self) -> None:
        if (state := self.state) != "ok":
            raise Unavailable({"off": OFF, "starting": WARMING_UP, "failed": CRASHED}[state])

    def _run_in_turn(self, job: Callable[..., T], arguments: tuple[object, ...], behind: bool) -> T:
        """Raises `queue.Empty` if no worker comes free in time."""
        idle, deadline = (
            self._idle_behind if behind else self._idle,
            time.monotonic() + QUEUE_SECONDS,
        )
        worker = None
        # One that died while it was idle is still in the queue, and is passed over.
        while worker is None or worker not in self._workers:
            worker = idle.get(timeout=max(0, deadline - time.monotonic()))
        try:
            answer = worker.ask(job, arguments, behind)
        except Unavailable:
            self._remove(worker)
            raise
        idle.put(worker)
        return answer

    def _keep_a_worker(self) -> None:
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
            rest = RESTART_SECONDS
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
            worker = Worker()
            self._workers[worker] = False
        try:
            worker.wait_until_ready()
        except CannotStart:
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
                self._idle.put(worker)
                self._idle_behind.put(worker)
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
