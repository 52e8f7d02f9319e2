"""What a host's port serves and refuses, directly and behind nginx."""

import gzip
import io
import re
import resource
import socket
import ssl
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

import pytest
import websocket

from harness import DEADLINE, until
from reverse_proxy import free_ports, nginx
from test_web_together import Link

SMALL = "--headless", "--size=160x90"


def get(url, headers=None, method="GET", tls=None):
    """The path is sent exactly as it is written."""
    link = urlsplit(url)
    connection = (HTTPSConnection(link.netloc, timeout=DEADLINE, context=tls) if tls else
                  HTTPConnection(link.netloc, timeout=DEADLINE))
    with closing(connection):
        connection.request(method, link.path, headers=headers or {})
        reply = connection.getresponse()
        reply.body = reply.read()
    return reply


def page_at(url, tls=None):
    page = until(lambda: get(url, tls=tls), lambda reply: reply.status != 503)
    assert page.status == 200
    return page


def socket_at(url, **options):
    return websocket.create_connection(f"ws{url[4:]}socket", timeout=DEADLINE, **options)


def wait_for_end(connection):
    """Gives what came before it."""
    heard = b""
    with closing(connection), suppress(ConnectionResetError):
        while piece := connection.recv(1 << 16):
            heard += piece
    return heard


def check_secret(url, page):
    root, secret = url[:-1].rsplit("/", 1)
    script = re.search(r'src="([^"]+main\.js)"', page.body.decode())[1]
    refusals = [get(f"{root}/{path}") for path in
                ("", "index.html", script, "exhibition.vitrine", "socket", f"{secret[:-1]}/")]
    assert {(reply.status, reply.body) for reply in refusals} == {(404, refusals[0].body)}
    for path in ("../", "../1.vitrine", "%2e%2e/1.vitrine", "..\\1.vitrine", "exhibition.toml",
                 "vitrine-site/", "vitrine-site/ledger.txt", "vitrine-site/../index.html"):
        assert get(url + path).status == 404, path
    assert get(url, method="POST").status == 405
    assert page.headers["Referrer-Policy"] == "no-referrer"
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        socket_at(url, origin="http://127.0.0.1:1")


def check_files(url, page):
    assert get(url, {"If-None-Match": page.headers["ETag"]}).status == 304
    address = url + re.search(r'href="([^"]+\.wasm)"', page.body.decode())[1]
    whole = get(address)
    assert whole.headers["Content-Type"] == "application/wasm"
    assert "immutable" in whole.headers["Cache-Control"]
    assert get(address, {"Range": "bytes=70000-199999"}).body == whole.body[70000:200000]
    assert get(address, method="HEAD").headers["Content-Length"] == str(len(whole.body))
    with ThreadPoolExecutor(200) as phones:
        [packed] = set(phones.map(lambda _: get(address, {"Accept-Encoding": "gzip"}).body,
                                  range(200)))
    assert gzip.decompress(packed) == whole.body and len(packed) < len(whole.body) / 2
    pack = zipfile.ZipFile(io.BytesIO(get(url + "exhibition.vitrine").body))
    assert {name.rpartition("/")[2] for name in pack.namelist()} == {
        "vitrine-pack.toml", "exhibition.toml", "cube.glb", "flag.png"}


def check_bad_clients(url, connect):
    for request in (b"\x16\x03\x01" + bytes(99), b"GET / HTTP/1.1\r\nA: " + b"a" * 20000):
        connection = connect()
        connection.sendall(request)
        assert wait_for_end(connection) == b""
    masked = bytes(4)
    for frames in (b"\x82\xff" + (1 << 40).to_bytes(8, "big") + masked, b"\x82\x01x",
                   (b"\x89\x80" + masked) * 100, b"\x82\x83" + masked + b"???"):
        client = socket_at(url)
        client.sock.sendall(frames)
        wait_for_end(client.sock)


def test_a_host_serves_only_its_exhibition_and_outlasts_bad_clients(vitrine, room):
    (room.parent / "marks.txt").write_text("not on show")
    host = vitrine.start(room, "--headless", "--host=:0", prefix=["prlimit", "--nofile=1024:4096"])
    links = host.ask("room")
    url, link = links["url"], urlsplit(links["url"])
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[a-z2-9]{20}/", url)
    assert get(links["presenter_url"] + "link.txt").body.decode().strip() == url

    def connect():
        return socket.create_connection((link.hostname, link.port), DEADLINE)

    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        # More than it has room for, none of which asks for anything.
        silent = [stack.enter_context(connect()) for _ in range(1400)]
        guest = vitrine.start("--join", url, "--name=Ada", "--headless")
        page = page_at(url)
        check_secret(url, page)
        check_files(url, page)
        check_bad_clients(url, connect)
        guest.until(lambda reply: reply["connected"], "wait 2; room")

        second = vitrine.run(room, *SMALL, f"--host={link.netloc}")
        assert second.returncode == 1 and f"port {link.port} is in use" in second.stderr
        stranger = vitrine.run("--join", url[:-2], *SMALL)
        assert stranger.returncode == 1 and "no visit at this link" in stranger.stderr

        room.write_text(room.read_text().replace("Red cube", "Ruby cube"))
        host.ask("reload; room")
        until(lambda: get(url).body != page.body)
        guest.until(lambda reply: reply["revision"] != "1", "wait 2; room")

        assert wait_for_end(silent[-1]) == b""
    assert [each["name"] for each in host.ask("room")["visitors"]] == ["Ada"]
    assert list((vitrine.cache / "vitrine/hosting").iterdir())
    host.close()
    assert list((vitrine.cache / "vitrine/hosting").iterdir()) == []


def test_the_manuals_nginx_carries_a_visit_over_https(vitrine, web, tmp_path):
    port, host_port = free_ports(2)
    public = f"https://localhost:{port}/class/"
    host = vitrine.start("plot", "z = x y", "--headless", f"--host=:{host_port}",
                         f"--public-url={public}")
    url = host.ask("room")["url"]
    assert url.startswith(public)
    with nginx(tmp_path / "nginx", port, host_port) as certificate:
        trusting = {"SSL_CERT_FILE": str(certificate)}
        for link, env in ((url, {}), (url.replace("localhost", "127.0.0.1"), trusting)):
            refused = vitrine.run("--join", link, *SMALL, env=env)
            assert refused.returncode == 1 and "certificate is not trusted" in refused.stderr

        guest = vitrine.start("--join", url, "--name=Ada", "--headless", env=trusting)
        guest.until(lambda reply: reply["connected"], "wait 2; room")
        assert guest.status()["scene"] == host.status()["scene"]
        assert guest.ask("inspect plot")["id"] == "plot"

        tls = ssl.create_default_context(cafile=certificate)
        assert b"z = x y" in page_at(url, tls).body
        assert get(url[:-1], tls=tls).headers["Location"] == url[len(public):]
        assert get(public, tls=tls).status == 404
        options = {"sslopt": {"ca_certs": str(certificate)}}
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            socket_at(url, origin="https://localhost:1", **options)

        # The tests' Chromium looks up no names, and has no way to be given an authority.
        web.call("Security.setIgnoreCertificateErrors", ignore=True)
        web.open(Link(url.replace("localhost", "127.0.0.1")), size=(320, 200))
        web.until(lambda reply: reply["connected"], "room")
        web.call("Page.navigate", url="about:blank")


def test_a_link_for_every_address_names_one_that_others_can_reach(vitrine, room):
    network = ("ip link add class type veth peer name other && ip link set other up && "
               "ip address add 10.1.2.3/24 dev class && ip link set class up && "
               'until ip link show class | grep -q "state UP"; do sleep 0.05; done && exec "$@"')
    own_network = ["unshare", "--map-root-user", "--net", "sh", "-c", network, "sh"]
    host = vitrine.start(room, "--headless", "--host=0.0.0.0", prefix=own_network)
    assert host.ask("room")["url"].startswith("http://10.1.2.3:8470/")
