import pytest

from casino_desktop.features.together.network.addresses import ranked

TUNNELS = [
    *("WireGuard Tunnel", "Wintun Userspace Tunnel", "NordLynx Tunnel", "TAP-Windows Adapter V9"),
    *("ZeroTier One", "LogMeIn Hamachi Virtual Ethernet Adapter", "Hyper-V Virtual Ethernet Adapter"),
    *("Microsoft Wi-Fi Direct Virtual Adapter", "CloudflareWARP", "utun3", "ppp0", "wg0", "lxdbr0"),
]
REAL = ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller", "en0", "wlp3s0", "eth0"]


@pytest.mark.parametrize("tunnel", TUNNELS)
def test_a_tunnel_that_is_listed_first_never_wins(tunnel):
    for name in [*REAL, "Some Maker's Adapter"]:
        assert ranked([(tunnel, "192.168.9.2"), (name, "10.0.0.7")]) == ["10.0.0.7", "192.168.9.2"]


@pytest.mark.parametrize("name", REAL)
def test_a_tunnel_that_its_owner_has_named_does_not_win_either(name):
    assert ranked([("office", "192.168.9.2"), (name, "10.0.0.7")])[0] == "10.0.0.7"


def test_an_adapter_with_no_network_comes_last_and_loopback_only_if_there_is_no_other():
    adapters = [("lo", "127.0.0.1"), ("eth0", "169.254.3.4"), ("eth1", "10.0.0.7"), ("wlan0", "192.168.1.5")]
    assert ranked(adapters) == ["192.168.1.5", "10.0.0.7", "169.254.3.4"]
    assert ranked(adapters[:1]) == ["127.0.0.1"]
