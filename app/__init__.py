"""The running console: journal, keys, sockets, routes and command line."""

VERSION = "2.0.0"
