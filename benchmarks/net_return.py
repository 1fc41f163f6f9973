"""How soon play is back when the network is: `python -m benchmarks.net_return`. It needs root."""

import argparse
import sys
import time

from benchmarks.net_lab import SERVER, Lab, lab
from benchmarks.net_table import Table, table

_TARGET_SECONDS = 10


def _directly(played: Table, network: Lab) -> None:
    link = played.serve(SERVER, network.inside("server"))
    for home in "home1", "home2":
        played.dial(home, link, network.inside(home))


def _back_after(played: Table, network: Lab, outage: float, renumbered: bool) -> float:
    played.wait_for_play()
    network.cut(2)
    time.sleep(outage)
    if renumbered:
        network.renumber(2)
    network.mend(2)
    began = time.monotonic()
    played.wait_for_play()
    return time.monotonic() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outages", type=float, nargs="*", default=[0.5, 4, 9, 20], help="in seconds")
    outages, worst = parser.parse_args().outages, 0.0
    for way, connect in ("Directly", _directly), ("Through the relay", Table.meet):
        with lab() as network, table() as played:
            connect(played, network)
            for renumbered in False, True:
                times = [_back_after(played, network, outage, renumbered) for outage in outages]
                figures = ", ".join(
                    f"{back:.1f} s after {out:g} s" for back, out in zip(times, outages, strict=True)
                )
                print(
                    f"{way}, {'a new' if renumbered else 'the same'} address: back in {figures}", flush=True
                )
                worst = max(worst, *times)
    print(f"At worst {worst:.1f} s; the target is {_TARGET_SECONDS} s")
    sys.exit(worst > _TARGET_SECONDS)


if __name__ == "__main__":
    main()
