import logging
import queue
import subprocess
import sys
import threading
import wave
from array import array
from itertools import pairwise, zip_longest

import miniaudio
import pytest

from casino_desktop.assets import asset
from casino_desktop.shell import sounds as sounds_module
from casino_desktop.shell.sounds import SAMPLE_RATE, SOUNDS, Sounds
from tests.support.paths import ROOT

# Only a failing test waits this long.
PATIENCE = 20


def recording(name, folder=None):
    with wave.open(str((folder or asset("sounds")) / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, SAMPLE_RATE)
        return list(array("h", file.readframes(file.getnframes())))


def python(*arguments):
    """What a fresh interpreter prints, once it has ended well and without complaint."""
    done = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


class FakeDevice:
    def __init__(self, started):
        self.started = started
        self.opened_on = threading.current_thread()
        self.closed = threading.Event()

    def start(self, stream):
        self.stream = stream
        self.started.put(self)

    def close(self):
        self.closed.set()

    def listen(self, frames, block=500):
        heard = array("h")
        while len(heard) < frames:
            heard.frombytes(self.stream.send(min(block, frames - len(heard))))
        return list(heard)


class Speakers:
    """Opens fake devices, once `answering` is set and any `faults` are used up."""

    def __init__(self):
        self.started = queue.Queue()
        self.attempts = threading.Semaphore(0)
        self.faults = []
        self.answering = threading.Event()
        self.answering.set()

    def __call__(self):
        self.attempts.release()
        self.answering.wait(PATIENCE)
        if self.faults:
            raise self.faults.pop()
        return FakeDevice(self.started)

    def device(self):
        return self.started.get(timeout=PATIENCE)


@pytest.fixture
def tune(monkeypatch):
    """Sets one of the module's waits. By default a slow machine cannot make any of them run out."""

    def set_seconds(name, seconds):
        monkeypatch.setattr(sounds_module, f"_{name}_SECONDS", seconds)

    for name in ("STALE", "IDLE", "CLOSE"):
        set_seconds(name, PATIENCE)
    return set_seconds


@pytest.fixture
def speakers():
    return Speakers()


@pytest.fixture
def sounds(speakers, tune):
    sounds = Sounds(speakers)
    yield sounds
    speakers.answering.set()
    sounds.close()


@pytest.mark.parametrize("name", SOUNDS)
def test_a_recording_is_short_and_quiet_and_does_not_click(name):
    samples = recording(name)
    peak = max(map(abs, samples))
    assert 0.1 < len(samples) / SAMPLE_RATE < 2.5
    assert 0.1 < peak / 32768 < 0.34
    assert max(map(abs, samples[:4] + samples[-24:])) < peak / 100
    assert abs(sum(samples) / len(samples)) < peak / 500


@pytest.mark.parametrize("name", ["sweep", "win", "series", "farewell"])
def test_a_tune_has_no_sudden_jumps(name):
    samples = recording(name)
    assert max(abs(a - b) for a, b in pairwise(samples)) < max(samples) / 2


@pytest.mark.slow
def test_the_script_makes_the_recordings_that_ship(tmp_path):
    python("scripts/make_sounds.py", tmp_path)
    assert {path.stem for path in tmp_path.glob("*.wav")} == set(SOUNDS)
    for name in SOUNDS:
        # Another machine's sine may round a sample the other way.
        assert max(abs(a - b) for a, b in zip(recording(name, tmp_path), recording(name), strict=True)) <= 1


def test_a_sound_plays_whole_and_then_silence(sounds, speakers):
    sounds.play("place")
    expected = recording("place") + [0] * 900
    assert speakers.device().listen(len(expected), block=333) == expected


def test_overlapping_sounds_mix(sounds, speakers):
    sounds.play("capture")
    device = speakers.device()
    device.listen(1000)
    sounds.play("deal")
    expected = [a + b for a, b in zip_longest(recording("capture")[1000:], recording("deal"), fillvalue=0)]
    assert device.listen(len(expected)) == expected


def test_a_sound_asked_for_many_times_at_once_is_no_louder(sounds, speakers):
    for _ in range(100):
        sounds.play("deal")
    assert speakers.device().listen(2000) == recording("deal")[:2000]


def test_a_pile_of_sounds_is_held_at_full_scale(sounds, speakers):
    sounds.play("win")
    device = speakers.device()
    for _ in range(20):
        device.listen(1)
        sounds.play("win")
    assert max(map(abs, device.listen(SAMPLE_RATE))) == 32767


@pytest.mark.parametrize(("volume", "gain"), [(0.5, 0.25), (7, 1), (0, 0), (-1, 0), (float("nan"), 0)])
def test_the_volume_applies_to_what_is_playing(sounds, speakers, volume, gain):
    sounds.play("sweep")
    device = speakers.device()
    device.listen(1000)
    sounds.set_volume(volume)
    assert device.listen(1000) == [int(sample * gain) for sample in recording("sweep")[1000:2000]]


def test_an_unknown_sound_is_named(sounds):
    with pytest.raises(ValueError, match="trumpet"):
        sounds.play("trumpet")


def test_the_device_is_opened_off_the_callers_thread(sounds, speakers):
    sounds.play("deal")
    assert speakers.device().opened_on is not threading.current_thread()


def test_an_idle_device_is_closed_and_the_next_sound_opens_another(sounds, speakers, tune):
    tune("IDLE", 0.01)
    sounds.play("deal")
    assert speakers.device().closed.wait(PATIENCE)
    sounds.play("place")
    assert any(speakers.device().listen(1000))


def test_the_device_stays_open_for_the_longest_sound():
    assert max(len(recording(name)) for name in SOUNDS) / SAMPLE_RATE + 0.5 < sounds_module._IDLE_SECONDS


def test_closing_releases_the_device_for_good(sounds, speakers):
    sounds.play("win")
    device = speakers.device()
    sounds.close()
    sounds.play("win")
    assert device.closed.is_set()
    assert not device.opened_on.is_alive()
    assert speakers.started.empty()


def test_sounds_missed_while_the_server_hung_are_not_played_late(sounds, speakers, tune):
    tune("STALE", 0)
    speakers.answering.clear()
    for name in SOUNDS:
        sounds.play(name)
    assert speakers.started.empty()
    speakers.answering.set()
    assert not any(speakers.device().listen(2000))


def test_a_failure_is_logged_once_and_sound_returns_with_the_device(sounds, speakers, tune, caplog):
    tune("RETRY", 0)
    caplog.set_level(logging.INFO)
    speakers.faults = [miniaudio.MiniaudioError("no device"), ImportError("no library")]
    for _ in range(3):
        sounds.play("place")
        assert speakers.attempts.acquire(timeout=PATIENCE)
    assert any(speakers.device().listen(1000))
    assert ["no library" in message for message in caplog.messages] == [True]


def test_a_failed_device_is_not_tried_again_for_every_sound(sounds, speakers):
    speakers.faults = [OSError("no device")]
    sounds.play("deal")
    assert speakers.attempts.acquire(timeout=PATIENCE)
    sounds.play("deal")
    assert not speakers.attempts.acquire(timeout=0.1)


def test_muted_play_loads_no_audio_library_and_starts_no_thread():
    script = """
import sys, threading
from casino_desktop.shell.sounds import Sounds
sounds = Sounds()
sounds.set_volume(0)
sounds.play("win")
print(threading.active_count())
sounds.close()
print("miniaudio" in sys.modules)
"""
    assert python("-c", script).split() == ["1", "False"]


def test_a_server_that_hangs_does_not_keep_the_process_alive():
    script = """
import threading
from casino_desktop.shell.sounds import Sounds
hanging = threading.Event()
Sounds(lambda: (hanging.set(), threading.Event().wait())).play("win")
print(hanging.wait())
"""
    assert python("-c", script) == "True"


def test_miniaudio_pulls_the_sound_and_the_process_ends_cleanly_in_the_middle_of_it():
    script = """
import threading, miniaudio
from casino_desktop.shell import sounds
heard = threading.Event()

class Null(miniaudio.PlaybackDevice):
    def __init__(self, **options):
        super().__init__(**options | {"backends": [miniaudio.Backend.NULL]})

    def _data_callback(self, device, output, source, frames):
        super()._data_callback(device, output, source, frames)
        if any(miniaudio.ffi.buffer(output, 2 * frames)[:]):
            heard.set()

miniaudio.PlaybackDevice = Null
player = sounds.Sounds()
while not heard.wait(0.05):
    player.play("win")
print("heard")
"""
    assert python("-c", script) == "heard"


def test_a_machine_without_a_sound_card_prints_nothing(tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    script = """
import miniaudio
from casino_desktop.shell.sounds import open_speakers
real = miniaudio.PlaybackDevice
miniaudio.PlaybackDevice = lambda **options: real(**options | {"backends": [miniaudio.Backend.ALSA]})
try:
    open_speakers()
except miniaudio.MiniaudioError:
    print("no device")
"""
    assert python("-c", script) == "no device"
