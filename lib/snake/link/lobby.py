"""Agreeing on a match. Any device may offer its terms, and the others take them.

The terms go round the ring in pieces. A piece that comes back has been stored by everybody, so once
all are back the match begins. Of two offers that cross, the one with the higher number wins.
"""

from binascii import a2b_base64, b2a_base64

from micropython import const

from snake.engine import MAX_SNAKES
from snake.game.rules import Rules
from snake.link.packets import (
    BODY,
    CHECK,
    HELLO,
    ID,
    KIND,
    LACKS,
    NOTHING,
    OFFER,
    OTHER_VERSION,
    PLAY,
    Wire,
    get_number,
    mix,
    new_packet,
)
from snake.link.survey import Survey, pass_on

SEARCHING = const(0)
CONNECTED = const(1)
STARTING = const(2)
AGREED = const(3)
WRONG_VERSION = const(4)
TOO_MANY = const(5)
LACKING = const(6)  # an offer has failed for want of a mod

_INDEX = const(5)
_COUNT = const(6)
_DATA = const(7)
_PIECE = const(9)
_PIECE_MS = const(20)
_OFFER_LASTS_MS = const(3000)
_LACK_LASTS_MS = const(6000)
_NO_OFFER = const(-1)

_NUMBERS = "<BIH"
_HARDEST = const(3)
_MOST_BYTES = const(855)  # in base64, they fill the 127 pieces that an offer can have
_SEED_MASK = const(0x3FFFFFFF)  # a small int on a board


class Terms:
    """What is agreed. The devices take the first seats, and `rivals` has a skill for each other."""

    def __init__(self, rules: Rules, seed: int, rivals: bytes = b"") -> None:
        self.rules = rules
        self.seed = seed
        self.rivals = rivals
        self.devices = self.delay_ms = 0  # the lobby fills these in from what it has measured

    def pack(self) -> bytes:
        """Return the bytes that `unpack_terms` reads."""
        from snake.save.packing import Writer  # only the host needs it

        writer = Writer()
        writer.numbers(_NUMBERS, self.devices, self.seed & _SEED_MASK, min(self.delay_ms, 0xFFFF))
        writer.counted("B", self.rivals)
        writer.rules(self.rules)
        if len(writer.data) > _MOST_BYTES:
            raise ValueError("This level has too much in it to send over the link.")
        return b2a_base64(writer.data)


def unpack_terms(data: bytearray, most_width: int, most_height: int) -> "Terms | None":
    """Return the terms, or None unless a screen with this field can play them."""
    from snake.save.unpacking import Reader, check  # only a guest needs it

    try:
        reader = Reader(a2b_base64(data.rstrip(b"\0")))
        devices, seed, delay_ms = reader.numbers(_NUMBERS)
        rivals = bytes(reader.counted("B"))
        rules = reader.rules()
        check(2 <= devices <= MAX_SNAKES - len(rivals))
        check(all(1 <= skill <= _HARDEST for skill in rivals))
        check(rules.width <= most_width and rules.height <= most_height)
    except ValueError:
        return None
    terms = Terms(rules, seed, rivals)
    terms.devices = devices
    terms.delay_ms = delay_ms
    return terms


def _shortened(name: str) -> bytes:
    """Return as much of a mod's name as a packet holds."""
    return bytes([byte if byte < 128 else 63 for byte in name.encode()[:10]])


class Lobby:
    """Poll it until it returns AGREED. `terms`, `seat` and `match_id` then describe the match."""

    def __init__(self, wire: Wire, sizes: "tuple[int, ...]", entropy: int) -> None:
        """`sizes` are the field's width and height with large cells, and then with small ones."""
        self.wire = wire
        self.survey = Survey(wire, sizes, entropy)
        self.state = SEARCHING
        self._refused = _NO_OFFER
        self.lacked = ""  # while LACKING, the mod's name
        self.lacker = 0  # and the seat that lacks it, or 0 if that is this one
        self._lack_lasts = 0
        self._complaint = bytearray()  # the answer to the refused offer
        self._forget_offer()

    def _forget_offer(self) -> None:
        self.terms: Terms | None = None
        self.match_id = _NO_OFFER
        self.seat = 0  # the device that offers has seat 0
        self._data = bytearray()
        self._missing: list[int] = []  # pieces that have not come back, or not yet arrived
        self._offer_lasts = self._until_piece = 0

    def offer(self, terms: Terms) -> None:
        """Propose a match, if CONNECTED. Its rules must be for a field of the survey's."""
        if self.state != CONNECTED:
            return
        survey = self.survey
        terms.devices = survey.devices()
        terms.rivals = terms.rivals[: MAX_SNAKES - terms.devices]
        terms.delay_ms = survey.delay_ms()
        data = terms.pack()
        self._hold(mix(survey.identity, survey.clock), 0, (len(data) + _PIECE - 1) // _PIECE)
        self._data[: len(data)] = data
        self._read_terms()  # so that this device plays exactly what the others will read
        self._offer_lasts = _OFFER_LASTS_MS

    def poll(self, ms: int) -> int:
        """Let `ms` pass, exchange packets, and return the state."""
        survey = self.survey
        survey.age(ms)
        self._offer_lasts -= ms
        self._lack_lasts = max(0, self._lack_lasts - ms)
        if self._offer_lasts <= 0:
            self._forget_offer()
        for _ in range(16):
            kind = self.wire.receive()
            if kind == NOTHING:
                break
            if self._receive(kind, get_number(self.wire.packet, ID)):
                # A PLAY packet with no turns in it wakes the next device while this one loads.
                self.wire.send(new_packet(PLAY, self.seat, self.match_id))
                self.state = AGREED
                return AGREED
        if self.match_id != _NO_OFFER:
            self.state = STARTING
            if not self.seat:
                self._send_piece(ms)
        elif self._lack_lasts:
            self.state = LACKING
        elif survey.other_version():
            self.state = WRONG_VERSION
        elif survey.devices() > MAX_SNAKES:
            self.state = TOO_MANY
        else:
            self.state = CONNECTED if survey.devices() > 1 else SEARCHING
        return self.state

    def _receive(self, kind: int, number: int) -> bool:
        """Deal with a packet, and return whether the match begins."""
        if kind == HELLO:
            self.survey.on_hello(number)
        elif kind == OTHER_VERSION:
            self.survey.on_other_version()
        elif kind == OFFER and number == self.match_id and not self.seat:
            return self._on_own_piece()
        elif kind == OFFER and number >= self.match_id and number != self._refused:
            self._on_piece(number)
        elif kind == OFFER and number == self._refused and self._complaint:
            self.wire.send(self._complaint)  # the last one may have been lost
        elif kind == LACKS and number == self.match_id:
            self._on_lack()
        return kind == PLAY and number == self.match_id and bool(self.seat and self.terms)

    def _hold(self, match_id: int, seat: int, pieces: int) -> None:
        self._forget_offer()
        self.state = STARTING
        self.match_id = match_id
        self.seat = seat
        self._data = bytearray(pieces * _PIECE)
        self._missing = list(range(pieces))

    def _read_terms(self) -> None:
        self.terms = unpack_terms(self._data, *self.survey.own_sizes[2:])
        if not self.terms or self.seat >= self.terms.devices:
            self._refuse()
            return
        for name in self.terms.rules.mods:
            from snake.mods.files import path_of

            if not path_of(name):
                packet = new_packet(LACKS, 0, self.match_id)
                packet[BODY] = self.seat
                packet[BODY + 1 : CHECK] = (_shortened(name) + bytes(10))[:10]
                self._refuse(name)
                self._complaint = packet
                self.wire.send(packet)
                return

    def _on_lack(self) -> None:
        packet = self.wire.packet
        start = bytes(packet[BODY + 1 : CHECK]).rstrip(b"\0")
        mods = self.terms.rules.mods if self.terms else ()
        names = [name for name in mods if _shortened(name) == start] + [start.decode()]
        pass_on(self.wire)
        self._refuse(names[0], packet[BODY])

    def _refuse(self, lacked: str = "", lacker: int = 0) -> None:
        # Its last piece will come again, and passing that on would look like agreement.
        self._refused = self.match_id
        self._forget_offer()
        self._complaint = bytearray()
        self.lacked, self.lacker = lacked, lacker
        self._lack_lasts = _LACK_LASTS_MS if lacked else 0

    def _send_piece(self, ms: int) -> None:
        self._until_piece -= ms
        if self._until_piece <= 0:
            self._until_piece = _PIECE_MS
            index = self._missing.pop(0)
            self._missing.append(index)
            packet = new_packet(OFFER, 0, self.match_id)
            packet[_INDEX] = index
            packet[_COUNT] = len(self._data) // _PIECE
            packet[_DATA:CHECK] = self._data[index * _PIECE : (index + 1) * _PIECE]
            self.wire.send(packet)

    def _on_own_piece(self) -> bool:
        packet = self.wire.packet
        hops = (packet[KIND] & 15) + 1
        if self.terms and hops == self.terms.devices and packet[_INDEX] in self._missing:
            self._missing.remove(packet[_INDEX])
            self._offer_lasts = _OFFER_LASTS_MS
        return not self._missing

    def _on_piece(self, match_id: int) -> None:
        packet = self.wire.packet
        if match_id != self.match_id:
            self._hold(match_id, (packet[KIND] & 15) + 1, packet[_COUNT])
        # Longer than the sender's, which must never count on a piece that has been forgotten.
        self._offer_lasts = 2 * _OFFER_LASTS_MS
        index = packet[_INDEX]
        if index in self._missing:
            self._missing.remove(index)
            self._data[index * _PIECE : (index + 1) * _PIECE] = packet[_DATA:CHECK]
            if not self._missing:
                self._read_terms()
        if self.match_id == match_id:
            pass_on(self.wire)
