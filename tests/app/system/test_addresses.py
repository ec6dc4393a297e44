import ifaddr
import pytest

from app.system import addresses


@pytest.fixture
def laptop(monkeypatch):
    def with_adapters(adapters):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr("socket.gethostname", lambda: "keep.home.test")
        return addresses.candidates(addresses.ANY_HOST, 8000)

    return with_adapters


def test_the_halls_wifi_comes_first_and_the_laptops_name_is_offered_too(laptop):
    adapters = [
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.4"),
        ("docker0", "172.17.0.1"),
        ("wlan0", ("fe80::1", 0, 0)),
        ("eth0", "10.1.2.3"),
        ("wlan0", "192.168.1.20"),
    ]
    hosts = "192.168.1.20", "10.1.2.3", "172.17.0.1", "169.254.3.4", "127.0.0.1", "keep.local"
    assert laptop(adapters) == [f"http://{host}:8000" for host in hosts]


@pytest.mark.parametrize(
    "virtual", ["utun3", "wg0", "VirtualBox Host-Only Adapter", "Hyper-V Virtual Ethernet Adapter"]
)
def test_a_virtual_adapter_loses_however_homely_its_address(laptop, virtual):
    adapters = [(virtual, "192.168.56.1"), ("Intel(R) Wi-Fi 6 AX201", "10.0.0.7")]
    assert laptop(adapters)[0] == "http://10.0.0.7:8000"


def test_a_laptop_with_no_network_still_has_an_address(laptop):
    assert laptop([]) == ["http://keep.local:8000"]


def test_a_server_that_is_bound_to_one_address_offers_only_that():
    assert addresses.candidates("127.0.0.1", 81) == ["http://127.0.0.1:81"]
    assert addresses.candidates("::1", 81) == ["http://[::1]:81"]
