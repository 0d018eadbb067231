import time


def eventually(probe, seconds=20.0, what=None):
    """What `probe` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, f"never happened; {what() if what else probe}"
        time.sleep(0.02)
    return found
