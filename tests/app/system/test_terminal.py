"""A terminal that takes no output, as on Windows while text in it is selected."""

import io
import socket
import sys
from threading import Event

from app.cli import follow as following
from app.system import terminal
from tests.app.client import NEWS
from tests.app.process import served
from tests.live import HOST, PATIENCE_S

MORE_LINES_THAN_A_PIPE_HOLDS = 2_000


class PausedTerminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.resumed = Event()

    def write(self, text):
        assert self.resumed.wait(PATIENCE_S)
        return super().write(text)


def test_the_console_plays_on_while_nobody_takes_its_log_lines(tmp_path):
    with served(tmp_path) as (process, api, _):
        for _ in range(MORE_LINES_THAN_A_PIPE_HOLDS):
            with socket.create_connection((HOST, api.port), PATIENCE_S) as stray:
                stray.sendall(b"Not HTTP\r\n\r\n")
                assert stray.recv(100).startswith(b"HTTP/1.1 400")
        api.do(NEWS)

        for _ in range(MORE_LINES_THAN_A_PIPE_HOLDS):
            assert "Invalid HTTP request" in process.stderr.readline()


def test_the_second_laptop_follows_on_and_its_lines_come_later_in_order(urr, monkeypatch):
    paused = PausedTerminal()

    def follow(url, data):
        print("Current.", flush=True)
        print("A warning.", file=sys.stderr)
        assert paused.getvalue() == ""
        paused.resumed.set()

    monkeypatch.setattr(following, "run", follow)
    monkeypatch.setattr(sys, "stdout", paused)
    monkeypatch.setattr(sys, "stderr", paused)
    assert urr("follow", "a-link", "--data", "a-folder")[0] == 0
    assert paused.getvalue() == "Current.\nA warning.\n"


def test_a_terminal_that_has_gone_stops_nothing(monkeypatch, capsys):
    class Gone(io.StringIO):
        def write(self, text):
            raise BrokenPipeError

    monkeypatch.setattr(sys, "stdout", Gone())
    with terminal.written_in_background():
        print("Lost")
        print("Still heard", file=sys.stderr)
    assert capsys.readouterr().err == "Still heard\n"
