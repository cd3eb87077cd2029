"""Runs a command on a real pseudo-terminal, which Node cannot open by itself.

Each line of standard input is an order in JSON. What the terminal shows goes to standard output,
and a report in JSON goes to standard error at the end.
"""

import fcntl
import json
import os
import pty
import signal
import struct
import subprocess
import sys
import termios
import threading
import time

master, slave = pty.openpty()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


def obey():
    for line in open(0, closefd=False):
        order = json.loads(line)
        if "keys" in order:
            os.write(master, order["keys"].encode())
        elif "size" in order:
            resize(*order["size"])
        elif "hangUp" in order:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)
        else:
            child.send_signal(signal.Signals[order["signal"]])
    child.kill()


def hang_up(*_):
    """As when a window is closed, and each shell in it passes the signal on."""
    os.close(master)
    while child.poll() is None:
        child.send_signal(signal.SIGHUP)
        time.sleep(0.005)
    os.write(2, json.dumps({"code": child.returncode}).encode())
    os._exit(0)


signal.signal(signal.SIGUSR1, hang_up)
resize(80, 24)
before = termios.tcgetattr(master)
child = subprocess.Popen(
    sys.argv[1:],
    stdin=slave,
    stdout=slave,
    stderr=slave,
    start_new_session=True,
    preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
)
os.close(slave)
threading.Thread(target=obey, daemon=True).start()
try:
    while shown := os.read(master, 65536):
        os.write(1, shown)
except OSError:
    pass  # How Linux says that the other end has closed.
report = {"code": child.wait(), "modesRestored": termios.tcgetattr(master) == before}
os.write(2, json.dumps(report).encode())
os._exit(0)
