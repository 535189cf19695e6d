"""A real nginx, with TLS, configured by the text on the hosting page."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from server.helpers import wait_for
from server.programs import find_program

HOSTING_PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
TEMPORARY_FILES = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, port, server_port):
    program = find_program("nginx", "nginx-light", "nginx")
    _make_certificate(folder)
    (folder / "nginx.conf").write_text(_configuration(folder, port, server_port))
    command = [program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            wait_for(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None
            yield
        finally:
            process.kill()


def _make_certificate(folder):
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    files = "-keyout key.pem -out certificate.pem"
    command = [find_program("openssl", "openssl", "openssl"), *request.split(), *files.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def _configuration(folder, port, server_port):
    page = HOSTING_PAGE.read_text(encoding="utf-8")
    site = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
    for example, actual in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8668": f"127.0.0.1:{server_port}",
        "example.org": "localhost",
        "/etc/ssl/mooove": str(folder),
    }.items():
        assert example in site
        site = site.replace(example, actual)
    temporary = "".join(f"{name}_temp_path {folder / name};\n" for name in TEMPORARY_FILES)
    return (
        f"daemon off; master_process off; pid {folder / 'nginx.pid'}; events {{}}\n"
        f"http {{ access_log {folder / 'access.log'};\n{temporary}{site}}}"
    )
