#!/usr/bin/env python3
"""Sets up what is missing, builds Rasterlab and serves it on this machine."""

import argparse
import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("Rasterlab needs Python 3.10 or later.")

from tools.setup import steps
from tools.setup.build import build_dist

HOST = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        # A page that is being written elsewhere on this machine can embed figures from here.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Only errors are worth a line."""


def listen(port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((HOST, port), partial(Handler, directory=steps.ROOT / "dist"))
    except (OSError, OverflowError) as error:
        raise steps.SetupError(
            f"Cannot listen on port {port}: {error}. Pick another with --port."
        ) from error


def serve() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
    parser.add_argument("--build-only", action="store_true", help="build dist/ and exit")
    arguments = parser.parse_args()
    build_dist()
    if arguments.build_only:
        print(f"Built {steps.ROOT / 'dist'}")
        return 0
    with listen(arguments.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Rasterlab is at http://{HOST}:{server.server_port}/  (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0


if __name__ == "__main__":
    steps.main(serve)
