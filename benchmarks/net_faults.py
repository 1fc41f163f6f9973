"""Random cuts, repeats and kills of real processes: `python -m benchmarks.net_faults [COUNT] [--far N]`."""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Callable

from benchmarks.net_lab import HOMES, lab
from benchmarks.net_proxy import Proxy
from benchmarks.net_table import Table, table

Faults = dict[str, tuple[int, Callable[[], object]]]  # each with its weight


def near(count: int, chance: random.Random) -> bool:
    """`--serve` and two guests, each behind a proxy that holds a message for 5 ms."""
    with table() as played:
        link = played.serve("127.0.0.1:0")
        proxies = [Proxy(link.port, delay=0.005) for _ in range(2)]
        for number, proxy in enumerate(proxies):
            played.dial(f"guest{number}", link._replace(port=proxy.port))
        faults: Faults = {
            "cuts": (8, lambda: chance.choice(proxies).cut()),
            "repeats": (7, lambda: chance.choice(played.players).repeat()),
            "kills of the host": (3, played.programs["host"].restart),
            "kills of a guest": (2, lambda: chance.choice(played.players).restart()),
        }
        return _suffer("On loopback", played, faults, count, chance)


def far(count: int, chance: random.Random) -> bool:
    with lab() as network, table() as played:

        def outage() -> None:
            network.cut(home := chance.choice(HOMES))
            time.sleep(chance.uniform(0.1, 1.5))
            network.mend(home)

        played.meet(network)
        faults: Faults = {
            "outages": (6, outage),
            "new addresses": (1, lambda: network.renumber(chance.choice(HOMES))),
            "repeats": (6, lambda: chance.choice(played.players).repeat()),
            "kills of the host": (3, played.programs["host"].restart),
            "kills of the guest": (3, played.programs["guest"].restart),
            "kills of the relay": (1, played.programs["relay"].restart),
        }
        return _suffer("Through the relay and two NATs", played, faults, count, chance)


def _suffer(title: str, played: Table, faults: Faults, count: int, chance: random.Random) -> bool:
    names = chance.choices(list(faults), [weight for weight, _ in faults.values()], k=count)
    played.wait_for_play()
    for name in names:
        time.sleep(chance.uniform(0, 0.04))
        faults[name][1]()
        if chance.random() < 0.8:  # the others strike while it is still recovering
            played.wait_for_play()
    played.wait_for_play()
    kept, lost, unsent = played.audit()
    print(f"{title}: {', '.join(f'{times} {name}' for name, times in Counter(names).most_common())}")
    print(f"  {kept} moves, {lost} lost, {unsent} doubled or not sent", flush=True)
    return not lost and not unsent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=900, help="on loopback")
    parser.add_argument("--far", type=int, default=100, help="in network namespaces, which needs root")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    runs = (near, arguments.count), (far, arguments.far)
    passed = [run(count, random.Random(arguments.seed)) for run, count in runs if count]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
