"""The micro:bit's node protocol, a step at a time on a virtual clock."""

import random
from binascii import crc_hqx

import pytest
from microbit.mock_microbit import Board


class Bench:
    def __init__(self):
        self.board, self.us, self.inbox, self.heard = Board(), 0, [], []
        self.board.now_us = lambda: self.us
        self.switch_on()

    def switch_on(self):
        module = self.board.load("node")
        inputs = [module.Input("A", self.board.pins[0]), module.Input("BALL", self.board.pins[2])]
        self.node = module.Node(self, inputs, first_number=7)

    def receive(self):
        return self.inbox.pop(0) if self.inbox else b""

    def send(self, frame):
        assert len(frame) <= 80 and frame == b"$%s*%04X\r\n" % (frame[1:-7], crc_hqx(frame[1:-7], 0))
        self.heard.append(frame[1:-7].decode())

    def wait(self, ms, say=""):
        """Returns what the node said meanwhile."""
        self.heard = []
        if say:
            self.inbox.append(b"$%s*%04X\r\n" % (say.encode(), crc_hqx(say.encode(), 0)))
        for _ in range(ms):
            self.node.step()
            self.us += 1000
        return self.heard


@pytest.fixture
def bench():
    bench = Bench()
    assert bench.wait(2000) == ["HELLO,7,1,1"]  # By now its ticks have wrapped.
    return bench


def test_number_and_boot_count_outlast_a_restart(bench):
    assert bench.wait(5, "ASSIGN,7,256") == []
    assert bench.wait(5, "ASSIGN,007,9") == ["HELLO,9,1,1"]
    bench.switch_on()
    assert bench.wait(5) == ["HELLO,9,2,1"]
    assert bench.wait(100, "WHO") == ["HELLO,9,2,1"]


def test_an_edge_is_resent_until_it_is_acknowledged(bench):
    bench.board.pins[0].grounded = True
    said = bench.wait(1000, "ACK,7,2,1")
    assert 5 <= len(said) <= 7 and set(said) == {"EDGE,7,1,1,A,1,000002000000"}
    assert bench.wait(1000, "ACK,7,1,1") == []
    assert bench.wait(5, "PING,7,0018") == ["CLOCK,7,1,0018,000004000000,101,1"]


def test_a_rattling_ball_is_no_edge_but_a_fall_is(bench):
    for change in range(20):
        bench.board.pins[2].grounded = change % 2 == 0
        assert bench.wait(20) == []
    bench.board.pins[2].grounded = True
    assert bench.wait(60) == ["EDGE,7,1,1,BALL,0,000002400000"]


def test_a_full_queue_drops_the_oldest(bench):
    for change in range(100):
        bench.board.pins[0].grounded = change % 2 == 0
        bench.wait(40)
    assert bench.wait(250)[0].startswith("EDGE,7,1,37,A,1,")


def test_noise_is_ignored(bench):
    luck = random.Random(1)
    bench.inbox = [b"$" + luck.randbytes(luck.randrange(80)) for _ in range(200)]
    bench.inbox += [b"$*0000\r\n", b"$WHO*E611\r\n", b"$\xff*1EF0\r\n"]
    assert bench.wait(300, "PING") + bench.wait(5, "PING,7,x") + bench.wait(5, "ACK,7,1") == []
