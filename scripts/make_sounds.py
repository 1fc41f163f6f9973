"""Synthesises the table's sounds into resources/sounds, or into the folder given."""

import argparse
import math
import random
import wave
from array import array
from collections.abc import Callable
from pathlib import Path

RATE = 24_000
Signal = list[float]
# Each partial's multiple of the pitch, its level, and how many times faster than the first it dies.
Timbre = tuple[tuple[float, float, float], ...]

BELL: Timbre = ((1, 1, 1), (1.003, 0.25, 1), (2, 0.16, 1.8), (2.76, 0.06, 3), (5.4, 0.012, 6))
WOOD: Timbre = ((1, 1, 1), (2, 0.3, 1.5), (3, 0.08, 2.5), (4, 0.07, 5))


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def ease(share: float) -> float:
    """Rises smoothly from 0 to 1, and stays there."""
    return math.sin(min(1.0, share) * math.pi / 2) ** 2


def scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [sample * gain for sample in signal]


def faded(signal: Signal) -> Signal:
    """Brings the last quarter down to nothing, since a sound that is cut off clicks."""
    last = len(signal) - 1
    return [sample * ease(4 * (last - index) / last) for index, sample in enumerate(signal)]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds up parts, each given as its start in seconds, its peak and its signal."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, peak, signal in parts:
        for index, sample in enumerate(scaled(faded(signal), peak), round(start * RATE)):
            total[index] += sample
    return total


def band_pass(signal: Signal, first: float, last: float) -> Signal:
    """A broad band, whose centre glides from the first frequency to the last."""
    result = []
    x1 = x2 = y1 = y2 = 0.0
    for index, x in enumerate(signal):
        angle = math.tau * first * (last / first) ** (index / len(signal)) / RATE
        width = math.sin(angle) * 0.8
        y = (width * (x - x2) + 2 * math.cos(angle) * y1 - (1 - width) * y2) / (1 + width)
        x1, x2, y1, y2 = x, x1, y, y1
        result.append(y)
    return result


def rustle(rng: random.Random, first: float, last: float, rise: float, decay: float) -> Signal:
    """Noise that swells and dies away: a slide if it rises slowly, a tap if fast."""
    moments = times(rise + 6 * decay)
    noise = [rng.random() - 0.5 for _ in moments]
    band = band_pass(band_pass(noise, first, last), first, last)
    return [
        sample * ease(moment / rise) * math.exp(-max(0.0, moment - rise) / decay)
        for moment, sample in zip(moments, band, strict=True)
    ]


def note(pitch: float, timbre: Timbre, decay: float) -> Signal:
    """A softly struck note, `pitch` semitones above middle C."""
    frequency = 440 * 2 ** ((pitch - 9) / 12)
    return [
        ease(moment / 0.008)
        * sum(
            level * math.sin(math.tau * frequency * multiple * moment) * math.exp(-moment * haste / decay)
            for multiple, level, haste in timbre
        )
        for moment in times(4 * decay)
    ]


def pat(rng: random.Random) -> Signal:
    """A card landing: the dull answer of the padded table, and the paper's own small slap."""
    return mix(
        (0, 1.0, rustle(rng, 260, 170, rise=0.004, decay=0.018)),
        (0, 0.6, rustle(rng, 1500, 900, rise=0.003, decay=0.011)),
        (0.004, 0.2, rustle(rng, 3400, 2400, rise=0.003, decay=0.016)),
    )


def deal(rng: random.Random) -> Signal:
    """A card skims off the pack."""
    return mix((0, 1.0, rustle(rng, 3200, 1500, rise=0.035, decay=0.02)), (0.07, 0.6, pat(rng)))


def place(rng: random.Random) -> Signal:
    """A card is laid on the cloth."""
    return mix((0, 0.14, rustle(rng, 1800, 1300, rise=0.02, decay=0.015)), (0.018, 1.0, pat(rng)))


def capture(rng: random.Random) -> Signal:
    """Cards are drawn across the cloth, and fall together."""
    return mix(
        (0, 0.6, rustle(rng, 900, 2800, rise=0.12, decay=0.04)),
        (0.09, 0.35, rustle(rng, 2400, 1900, rise=0.004, decay=0.009)),
        (0.14, 0.45, rustle(rng, 2100, 1600, rise=0.004, decay=0.009)),
        (0.2, 1.0, pat(rng)),
    )


def sweep(rng: random.Random) -> Signal:
    """A brush over the bare cloth, and a rising chime: G, C, E."""
    return mix(
        (0, 0.15, rustle(rng, 1200, 3600, rise=0.08, decay=0.04)),
        (0.03, 0.8, note(19, BELL, 0.18)),
        (0.11, 0.8, note(24, BELL, 0.2)),
        (0.19, 0.7, note(28, BELL, 0.24)),
    )


def steal(rng: random.Random) -> Signal:
    """A card is whisked off a pile, and tiptoes away: B flat, G."""
    return mix(
        (0, 0.7, rustle(rng, 1400, 4200, rise=0.05, decay=0.015)),
        (0.07, 0.8, note(22, WOOD, 0.04)),
        (0.17, 1.0, note(19, WOOD, 0.05)),
    )


def shiya(rng: random.Random) -> Signal:
    """A hand comes down on the cards, with two quick notes that call out: C, G."""
    return mix((0, 1.0, pat(rng)), (0.02, 0.7, note(12, WOOD, 0.05)), (0.13, 0.9, note(19, WOOD, 0.08)))


def win(_rng: random.Random) -> Signal:
    """G, C, E, D, and home on a spread chord of C major."""
    phrase = [(0.0, 7), (0.14, 12), (0.28, 16), (0.42, 14)]
    chord = [(0.62, 0.6, 0), (0.64, 0.45, 7), (0.66, 0.45, 16), (0.68, 0.55, 19), (0.7, 0.45, 24)]
    return mix(
        *((start, 0.8, note(pitch, WOOD, 0.15)) for start, pitch in phrase),
        *((start, peak, note(pitch, WOOD, 0.34)) for start, peak, pitch in chord),
    )


def series(_rng: random.Random) -> Signal:
    """A longer flourish than a game's, through F and G, with bells on the last chord."""
    phrase = [(0.0, 7), (0.11, 12), (0.22, 16), (0.36, 17), (0.47, 21), (0.61, 19), (0.72, 23)]
    chord = [(0.92, 0.6, 0), (0.94, 0.45, 7), (0.96, 0.45, 16), (0.98, 0.55, 24)]
    return mix(
        *((start, 0.8, note(pitch, WOOD, 0.15)) for start, pitch in phrase),
        *((start, peak, note(pitch, WOOD, 0.34)) for start, peak, pitch in chord),
        *((start, 0.3, note(pitch, BELL, 0.26)) for start, pitch in ((1.06, 24), (1.18, 28), (1.3, 31))),
    )


def farewell(_rng: random.Random) -> Signal:
    """For a game lost: G and E settle on C, low and still in the major."""
    return mix(
        (0, 0.7, note(7, WOOD, 0.2)),
        (0.22, 0.7, note(4, WOOD, 0.2)),
        (0.46, 0.8, note(0, WOOD, 0.3)),
        (0.48, 0.35, note(7, WOOD, 0.3)),
    )


def turn(_rng: random.Random) -> Signal:
    """Calls a player who is looking elsewhere: two bells, E and G."""
    return mix((0, 0.8, note(16, BELL, 0.12)), (0.16, 1.0, note(19, BELL, 0.16)))


# Each sound's peak leaves room for the others to play over it.
PEAKS: dict[Callable[[random.Random], Signal], float] = {
    deal: 0.16,
    place: 0.3,
    capture: 0.28,
    sweep: 0.2,
    steal: 0.24,
    shiya: 0.28,
    win: 0.28,
    series: 0.3,
    farewell: 0.14,
    turn: 0.2,
}


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array("h", [round(sample * 32_767) for sample in signal]).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = Path(__file__).resolve().parent.parent / "resources" / "sounds"
    parser.add_argument("folder", nargs="?", type=Path, default=shipped)
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for make, peak in PEAKS.items():
        name = make.__name__
        write(folder / f"{name}.wav", scaled(make(random.Random(name)), peak))


if __name__ == "__main__":
    main()
