"""The real local server, in a thread."""

import threading
from contextlib import contextmanager

from waitress import wasyncore

from firstread.local import server


@contextmanager
def serving(home, listener):
    running = server.server(home, listener)
    thread = threading.Thread(target=running.run)
    thread.start()
    try:
        yield
    finally:
        running.task_dispatcher.shutdown()
        running.trigger.pull_trigger(lambda: wasyncore.close_all(running._map))  # its loop ends with its sockets
        thread.join()
