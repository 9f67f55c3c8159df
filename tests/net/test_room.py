"""Real sockets, all on loopback and all to a host that the test has opened itself."""

import argparse
import contextlib
import io
import socket
import time

import pytest

from snake.link import packets
from snake_desktop import net
from snake_desktop.errors import UserError
from snake_desktop.net import host as hosting
from snake_desktop.net import room
from snake_desktop.net.guest import Guest
from snake_desktop.net.ring import Member, Ring

LOOPBACK = "127.0.0.1"


def packet(kind, number):
    port = io.BytesIO()
    packets.Wire(port).send(packets.new_packet(kind, 0, number))
    return port.getvalue()


def eventually(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def connect(*arguments):
    parser = argparse.ArgumentParser()
    net.add_arguments(parser)
    return net.connect(parser.parse_args(arguments))


class Room(contextlib.ExitStack):
    def __init__(self):
        super().__init__()
        self.host = self.enter_context(contextlib.closing(hosting.Host(LOOPBACK, 0)))

    def join(self, code=None):
        guest = Guest(LOOPBACK, self.host.port, code or self.host.code)
        return self.enter_context(contextlib.closing(guest))

    def knock(self, data=b""):
        visitor = self.enter_context(socket.create_connection((LOOPBACK, self.host.port), 10))
        visitor.sendall(data)
        return visitor

    def enter(self):
        visitor = self.knock(room.GREETING + self.host.code.encode() + b"\n")
        assert visitor.recv(1) == room.WELCOME
        return visitor


@pytest.fixture
def place():
    with Room() as opened:
        yield opened


def hears(listener, speaker):
    """Wait until a HELLO from one cable comes out of the other."""
    hello = packet(packets.HELLO, time.monotonic_ns())

    def arrived():
        listener.write(packet(packets.HELLO, 0))
        speaker.write(hello)
        time.sleep(0.02)
        return hello in listener.read(4096)

    eventually(arrived)


def is_dropped(visitor):
    with contextlib.suppress(ConnectionError):
        while visitor.recv(4096):
            pass
    return True  # otherwise recv has timed out, and raised


def test_packets_go_both_ways_unchanged(place):
    guest = place.join()
    hears(place.host, guest)
    hears(guest, place.host)


def test_the_wrong_code_and_a_sixth_player_are_told_why(place):
    with pytest.raises(UserError, match="wrong room code"):
        place.join("OOOOOO")
    guests = [place.join() for _ in range(4)]
    with pytest.raises(UserError, match="already has five"):
        place.join()
    guests[0].close()
    eventually(lambda: len(place.host._guests) == 3)
    assert place.join().status == f"Joined {LOOPBACK}:{place.host.port}"


def test_strangers_silence_and_floods_are_dropped_and_play_goes_on(place, monkeypatch):
    guest = place.join()
    hears(place.host, guest)
    stranger = place.knock(b"GET / HTTP/1.1\r\n\r\n" + packet(packets.HELLO, 666))
    monkeypatch.setattr(hosting, "DOOR_S", 0.5)
    silent = place.knock()
    flood = place.enter()
    with contextlib.suppress(ConnectionError):
        flood.sendall(bytes(8 * hosting.BURST_BYTES))
    assert is_dropped(stranger) and is_dropped(silent) and is_dropped(flood)
    assert packet(packets.HELLO, 666) not in place.host.read(4096) + guest.read(4096)
    hears(guest, place.host)


def test_a_crowd_at_the_door_cannot_keep_a_guest_out(place, monkeypatch):
    monkeypatch.setattr(hosting, "DOOR_S", 60)
    crowd = [place.knock() for _ in range(3 * hosting.MOST_AT_DOOR)]
    hears(place.host, place.join())
    assert is_dropped(crowd[0])


def test_a_silent_guest_is_dropped_but_an_idle_simulator_is_not(place, monkeypatch):
    monkeypatch.setattr(hosting, "SILENCE_S", 1.0)
    monkeypatch.setattr("snake_desktop.net.guest._HEARTBEAT_S", 0.05)
    idle = place.join()
    assert is_dropped(place.enter())
    hears(place.host, idle)


def test_a_guest_outlives_its_host(place):
    guest = place.join()
    place.host.close()
    eventually(lambda: guest.status == "The host has gone")
    guest.write(packet(packets.HELLO, 1))
    assert guest.read(100) == b""


def test_a_port_in_use_and_a_closed_room_are_named(place):
    where = f"{LOOPBACK}:{place.host.port}"
    with pytest.raises(UserError, match=f"cannot host on {where}: "):
        connect("--host", where)
    closed = place.enter_context(socket.socket())
    closed.bind((LOOPBACK, 0))  # ours, and not listening
    where = f"{LOOPBACK}:{closed.getsockname()[1]}"
    with pytest.raises(UserError, match=f"cannot join {where}: "):
        connect("--join", where, "--code", "222222")


def test_the_line_that_a_host_prints_is_enough_to_join(capsys):
    with contextlib.closing(connect("--host", f"{LOOPBACK}:0")) as host:
        _, _, code, _, where = capsys.readouterr().out.split()
        typed = f" {code[:3]}-{code[3:]} ".lower()
        with contextlib.closing(connect("--join", where, "--code", typed)) as guest:
            hears(host, guest)


def test_the_default_is_loopback_and_no_flag_is_no_link():
    parser = argparse.ArgumentParser()
    net.add_arguments(parser)
    assert room.read_address(parser.parse_args(["--host"]).host)[0] == LOOPBACK
    assert room.read_address("[::1]:80") == ("::1", 80)
    assert connect() is None


@pytest.mark.parametrize("text", ["", "7625", ":7625", "name", "name:", "name:65536", "name:-1"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(UserError, match="is not ADDRESS:PORT"):
        room.read_address(text)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--join", "x"], "needs --code"),
        (["--code", "222222"], "goes with --join"),
        (["--join", f"{LOOPBACK}:0", "--code", "2222"], "not a room code"),
    ],
)
def test_bad_flags_are_refused(arguments, message):
    with pytest.raises(UserError, match=message):
        connect(*arguments)


def test_a_virtual_clock_is_held_to_real_time(place):
    start = time.monotonic()
    for virtual_ms in range(5000, 5201, 10):
        place.host.keep_pace(virtual_ms)
    assert time.monotonic() - start >= 0.18


def test_a_latecomer_waits_outside_the_ring_until_the_match_is_over():
    heard = [[], [], []]
    members = first, second, late = [Member(each.append) for each in heard]
    ring = Ring()
    hello, play = packet(packets.HELLO, 1), packet(packets.PLAY, 2)
    ring.carry(first, hello, now=10)
    ring.carry(second, hello, now=10)
    ring.carry(first, play[:7], now=11)
    ring.carry(first, play[7:], now=11)
    ring.carry(late, hello, now=11)
    ring.carry(second, b"noise" + play * 20, now=11)
    assert heard == [[hello] + [play] * 20, [play], []]

    for member in members:
        ring.carry(member, hello, now=20)
    for each in heard:
        each.clear()
    ring.carry(second, hello, now=20)
    assert heard == [[], [], [hello]]
