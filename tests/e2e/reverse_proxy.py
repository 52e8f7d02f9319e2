"""nginx with TLS on loopback, configured by the manual's own text."""

import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from harness import ROOT, until

# scripts/test unpacks it on Debian.
NGINX = shutil.which("nginx", path=f"{ROOT}/build/nginx/usr/sbin:/usr/sbin:/usr/bin") or "nginx"


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
                for _ in range(count)]


def configuration(folder, port, host_port):
    manual = (ROOT / "docs/teacher/networks.md").read_text()
    server, limits = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    for theirs, ours in {"listen 443": f"listen 127.0.0.1:{port}", ":8470": f":{host_port}",
                         "visit.example.org": "localhost", "/etc/ssl/visit": str(folder)}.items():
        assert theirs in server
        server = server.replace(theirs, ours)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {folder / kind};\n" for kind in kinds)
    return (f"daemon off;\nmaster_process off;\npid {folder / 'pid'};\n{limits}"
            f"http {{\naccess_log off;\n{paths}{server}}}\n")


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, host_port):
    """Serves https://localhost:PORT/class/, and gives the file of its certificate."""
    folder.mkdir()
    certificate = folder / "fullchain.pem"
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
         "-nodes", "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost",
         "-keyout", folder / "privkey.pem", "-out", certificate], check=True, capture_output=True)
    (folder / "nginx.conf").write_text(configuration(folder, port, host_port))
    command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            until(lambda: process.poll() is not None or is_open(port))
            assert process.poll() is None
            yield certificate
        finally:
            process.terminate()
