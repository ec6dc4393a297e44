"""The running console: journal, keys, sockets, routes and command line."""
