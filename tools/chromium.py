"""A real Chromium for tests and screenshots. `python -m tools.chromium` installs one if need be."""

import os
import platform
import shutil
import subprocess
import sys


def on_path() -> str | None:
    """None leaves Playwright to use its own."""
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def install() -> None:
    """On a bare Debian, as in CI, its package also brings the libraries and fonts that a browser needs."""
    if shutil.which("apt-get") and os.geteuid() == 0 and platform.freedesktop_os_release()["ID"] == "debian":
        quietly = {"stdout": subprocess.DEVNULL, "env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}}
        subprocess.run(["apt-get", "update"], check=True, **quietly)
        packages = ["--no-install-recommends", "chromium", "fonts-liberation"]
        subprocess.run(["apt-get", "install", "--yes", *packages], check=True, **quietly)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not on_path():
    install()
