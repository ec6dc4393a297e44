"""A game while it is served: its screens, sockets, devices and health checks."""
