"""The addresses at which tablets might reach this laptop, found without any network traffic."""

import socket
from ipaddress import IPv4Address

import ifaddr

ANY_HOST = "0.0.0.0"
DEFAULT_PORT = 8000

_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "virtualbox", "vbox"),
    *("tun", "tap", "wg", "wireguard", "tailscale", "zerotier", "vpn", "wsl", "hyper-v"),
)


def address_rank(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    """Sorts a hall router's address first, and a VPN's, a container's or a link-local one last."""
    return (
        address.is_loopback,
        address.is_link_local,
        any(word in adapter.lower() for word in _VIRTUAL),
        not address.is_private,
        not str(address).startswith("192.168."),
    )


def for_this_laptop(host: str) -> str:
    """The address at which the laptop itself reaches a server that listens on this one."""
    return "127.0.0.1" if host in (ANY_HOST, "::") else host


def candidates(host: str, port: int) -> list[str]:
    """Likeliest first. A server that is bound to one address has only that."""
    if host not in (ANY_HOST, "::"):
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    hosts = [str(address) for _, address in sorted(found, key=lambda pair: address_rank(*pair))]
    hosts.append(f"{socket.gethostname().partition('.')[0]}.local")
    return [f"http://{host}:{port}" for host in dict.fromkeys(hosts)]
