"""Firefox and WebKit under WebDriver.

Each driver is named by its path, so Selenium never starts its manager, which downloads browsers
and sends statistics.
"""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

WINDOW = (1024, 768)
"""MiniBrowser opens at this size."""


def _find(program, *others):
    """`.ci/run` puts geckodriver beside the project's Python."""
    places = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    found = (shutil.which(name, path=places) for name in (program, *others))
    return next(filter(None, found), None) or pytest.fail(
        f"{program} is missing; .ci/run installs it", pytrace=False
    )


@contextmanager
def _reserved_port():
    """Linux gives a bound port to nobody else, yet lets a driver listen on it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def _display():
    """WebKitGTK has no headless mode. Xvfb picks a display's number itself, and prints it."""
    command = [_find("Xvfb"), "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*WINDOW)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox-esr", "firefox")
    options.add_argument("--headless")
    with _reserved_port() as port:
        service = webdriver.FirefoxService(_find("geckodriver"), port)
        # In place of the port that Selenium found free a moment ago.
        service.service_args = ["--websocket-port", "0"]
        with webdriver.Firefox(options, service) as driver:
            driver.set_window_size(*WINDOW)
            yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    installed = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options.binary_location = _find("MiniBrowser", *map(str, installed))
    options.add_argument("--automation")
    with _display() as display, _reserved_port() as port:
        # With no graphics card, compositing in software only makes each frame slower.
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(_find("WebKitWebDriver"), port, env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
