"""Debian's Caddy in front of a table, on loopback, with a certificate authority of its own."""

import os
import socket
import subprocess

NAME = "table.test"  # the tests' browser knows it; other programs use localhost
_CONFIGURATION = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    servers {{
        protocols h1 h2
    }}
}}
{name}:{port}, localhost:{port} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{table_port}
}}
"""


class Caddy:
    def __init__(self, folder):
        """Takes a port at once, since the table must know its address before Caddy knows the table's."""
        self._folder, self._process, self._reserved = folder, None, socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        self._reserved.bind(("127.0.0.1", 0))
        self.port = self._reserved.getsockname()[1]
        self.url = f"https://{NAME}:{self.port}"
        self.authority = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"

    def forward_to(self, table_port):
        """Returns when both names have their certificates."""
        self._folder.mkdir(exist_ok=True)
        text = _CONFIGURATION.format(name=NAME, port=self.port, table_port=table_port)
        (self._folder / "Caddyfile").write_text(text)
        own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        options = {"cwd": self._folder, "env": {"PATH": os.environ["PATH"], **own}, "text": True}
        self._process = subprocess.Popen(["caddy", "run"], stderr=subprocess.PIPE, **options)
        said = ""
        while said.count("certificate obtained successfully") < 2:
            said += (line := self._process.stderr.readline())
            assert line, said

    def close(self):
        self._reserved.close()
        if self._process:
            self._process.kill()
            self._process.communicate()
