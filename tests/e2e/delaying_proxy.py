"""A TCP proxy on loopback that makes a network worse: delay, jitter, stalls and cuts."""

import asyncio
import contextlib
import random
import socket
import threading
import time
from urllib.parse import urlsplit


class DelayingProxy:
    """Stands before the host of the link `url`. Use it in a `with`, and join by its own `url`.

    Each way takes half of `round_trip` seconds, give or take `jitter`. Both can be set at any time.
    Bytes keep their order, as they do in TCP.
    """

    def __init__(self, url, round_trip=0.15, jitter=0.0, seed=1):
        self.round_trip, self.jitter = round_trip, jitter
        self.connections = 0  # accepted so far
        self._host = urlsplit(url)
        assert self._host.hostname == "127.0.0.1"
        self._random = random.Random(seed)
        self._writers = set()
        self._refusing = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._closing = asyncio.Event()
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.url = self.link(url)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=(self._serve(listener),), daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        self._loop.close()

    def link(self, url):
        """Another link of the same host, such as the presenter's, through this proxy."""
        return urlsplit(url)._replace(netloc=f"127.0.0.1:{self.port}").geturl()

    def stall(self, seconds=None):
        """Holds everything back, both ways, for so long or until `resume`. It does not wait."""
        self._call(self._flowing.clear)
        if seconds is not None:
            self._call(self._loop.call_later, seconds, self._flowing.set)

    def cut(self, refuse=False):
        """Breaks every connection. With `refuse`, new ones are broken too, until `resume`."""
        self._refusing = refuse
        self._call(self._abort_all)

    def resume(self):
        self._refusing = False
        self._call(self._flowing.set)

    def _call(self, function, *arguments):
        async def call():
            function(*arguments)

        asyncio.run_coroutine_threadsafe(call(), self._loop).result()

    def _abort_all(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, listener):
        server = await asyncio.start_server(self._connect, sock=listener)
        await self._closing.wait()
        server.close()
        self._abort_all()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, from_client, to_client):
        self.connections += 1
        writers = {to_client}
        try:
            if not self._refusing:
                from_host, to_host = await asyncio.open_connection("127.0.0.1", self._host.port)
                writers.add(to_host)
                self._writers |= writers
                up, down = asyncio.Queue(64), asyncio.Queue(64)
                await asyncio.gather(self._take(from_client, up), self._give(up, to_host),
                                     self._take(from_host, down), self._give(down, to_client))
        except (OSError, asyncio.CancelledError):
            pass
        finally:
            self._writers -= writers
            for writer in writers:
                writer.close()

    async def _take(self, reader, on_the_way):
        piece = True
        while piece:
            try:
                piece = await reader.read(1 << 18)
            except OSError:
                piece = b""
            delay = self.round_trip / 2 + self._random.uniform(-self.jitter, self.jitter)
            await on_the_way.put((time.monotonic() + delay, piece))

    async def _give(self, on_the_way, writer):
        piece = True
        while piece:
            due, piece = await on_the_way.get()
            await asyncio.sleep(due - time.monotonic())
            await self._flowing.wait()
            with contextlib.suppress(OSError):
                if not piece:
                    writer.close()
                elif not writer.is_closing():
                    writer.write(piece)
                    await writer.drain()
