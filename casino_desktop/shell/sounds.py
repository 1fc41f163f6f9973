"""Plays the table's sounds. Whatever the sound system does, the game goes on."""

import atexit
import logging
import threading
import time
from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import zip_longest
from typing import Protocol

from casino_desktop.assets import asset

SOUNDS = ("deal", "place", "capture", "sweep", "steal", "shiya", "win", "series", "farewell", "turn")
SAMPLE_RATE = 24_000

_MOST_WAITING = 16
_BLOCK_MILLISECONDS = 25
_FULL_SCALE = 32_767
# A sound that the device was too slow to start belongs to a move long past.
_STALE_SECONDS = 0.75
# Longer than the longest sound, and than the pause between two computers' moves.
_IDLE_SECONDS = 3.0
_RETRY_SECONDS = 30.0
_CLOSE_SECONDS = 0.25

_log = logging.getLogger(__name__)

# Is sent a number of frames, and yields that many 16-bit mono samples.
Stream = Generator[bytes, int, None]


class Device(Protocol):
    def start(self, stream: Stream, /) -> None: ...

    def close(self) -> None: ...


def open_speakers() -> Device:
    """Opens the system's default output. That can be slow, fail, or never return."""
    import miniaudio

    # JACK complains on the terminal when it has no server, and the null backend would play to nobody.
    unwanted = {miniaudio.Backend.JACK, miniaudio.Backend.CUSTOM, miniaudio.Backend.NULL}
    with _alsa_silenced():
        device: Device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=_BLOCK_MILLISECONDS,
            backends=[backend for backend in miniaudio.Backend if backend not in unwanted],
            app_name="Casino",
        )
    return device


@contextmanager
def _alsa_silenced() -> Iterator[None]:
    """Silences ALSA in this thread. Without a sound card it would print dozens of lines."""
    import ctypes

    try:
        set_handler = ctypes.CDLL("libasound.so.2").snd_lib_error_set_local
    except (OSError, AttributeError):
        set_handler = None
    if set_handler is None:
        yield
        return
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    set_handler(ignore)
    try:
        yield
    finally:
        set_handler(None)


class Sounds:
    """Mixes sounds into a device that a thread of its own opens on demand and closes when idle."""

    def __init__(self, open_device: Callable[[], Device] = open_speakers) -> None:
        self._open_device = open_device
        self._gain = 1.0
        self._requests: deque[tuple[str, float]] = deque(maxlen=_MOST_WAITING)
        self._wake = threading.Event()
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None

    def set_volume(self, volume: float) -> None:
        """Sets the volume, from 0 (mute) to 1. It also applies to what is already playing."""
        # Squared, equal steps of a slider sound about equal.
        self._gain = min(1.0, max(0.0, volume)) ** 2

    def play(self, name: str) -> None:
        """Starts one of `SOUNDS`, and returns at once."""
        if name not in SOUNDS:
            raise ValueError(f"There is no sound called {name!r}.")
        if self._gain == 0 or self._closed.is_set():
            return
        self._requests.append((name, time.monotonic()))
        self._wake.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sounds", daemon=True)
            self._thread.start()
            # A device left running would call into an interpreter that is being torn down.
            atexit.register(self.close)

    def close(self) -> None:
        """Stops all sound for good. It waits only briefly for a device that hangs."""
        if self._closed.is_set():
            return
        self._closed.set()
        self._wake.set()
        if self._thread is not None:
            atexit.unregister(self.close)
            self._thread.join(_CLOSE_SECONDS)

    def _serve(self) -> None:
        reported = False
        while self._await_request(None):
            try:
                self._play_until_idle()
            except Exception as error:  # An import, a file or a driver: none is worth the game.
                if not reported:
                    _log.info("Playing without sound: %r", error)
                reported = True
                # The speakers may be plugged in later.
                self._closed.wait(_RETRY_SECONDS)

    def _await_request(self, timeout: float | None) -> bool:
        """Waits for a sound to be asked for. Returns False if time ran out or `close` was called."""
        if self._closed.is_set() or not self._wake.wait(timeout):
            return False
        self._wake.clear()
        return not self._closed.is_set()

    def _play_until_idle(self) -> None:
        stream = self._mix({name: _samples(name) for name in SOUNDS})
        next(stream)
        with closing(self._open_device()) as device:
            if not self._closed.is_set():
                device.start(stream)
            while self._await_request(_IDLE_SECONDS):
                pass

    def _mix(self, recordings: dict[str, memoryview]) -> Stream:
        """Yields blocks of all that is playing, added together. It runs on the device's thread."""
        playing: list[memoryview] = []
        frames = yield b""
        while True:
            # Copies of a sound that start together would only be one loud copy.
            playing.extend(recordings[name] for name in self._take_requests())
            block = _summed([sound[:frames] for sound in playing], self._gain)
            playing = [sound[frames:] for sound in playing if len(sound) > frames]
            frames = yield block.tobytes().ljust(frames * block.itemsize, b"\0")

    def _take_requests(self) -> set[str]:
        requests = [self._requests.popleft() for _ in range(len(self._requests))]
        return {name for name, asked in requests if time.monotonic() - asked < _STALE_SECONDS}


def _summed(parts: list[memoryview], gain: float) -> "array[int]":
    levels = [int(sum(column) * gain) for column in zip_longest(*parts, fillvalue=0)]
    return array("h", [max(-_FULL_SCALE, min(_FULL_SCALE, level)) for level in levels])


@cache
def _samples(name: str) -> memoryview:
    import wave

    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        return memoryview(file.readframes(file.getnframes())).cast("h")
