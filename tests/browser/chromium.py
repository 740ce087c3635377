"""Finding a Chromium for the browser tests. Run as a module, it installs one if it must."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

HOW_TO_GET_ONE = (
    "no Chromium found; install your system's package (such as 'apt install chromium'), run "
    "'.venv/bin/playwright install chromium', or set YUKON_CHROMIUM to its path"
)
# Chromium reads only one such list, so this one repeats Playwright's own. It adds the address
# bar's popups, which otherwise load for each new context and cost more than the page does, and
# RenderDocument, which builds a new compositor for each page.
_FEATURES_OFF = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "ThirdPartyStoragePartitioning,Translate,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup,"
    "RenderDocument"
)
# A name that is not localhost makes it plain HTTP: no worker, no caches and no locks.
LAN = "lan.test"
ARGUMENTS = [
    f"--disable-features={_FEATURES_OFF}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    f"--host-resolver-rules=MAP {LAN} 127.0.0.1",
    "--no-proxy-server",
]
# A test's page is gone before optimising its scripts could pay. Benchmarks do without these.
TEST_ARGUMENTS = [*ARGUMENTS, "--in-process-gpu", "--js-flags=--no-opt --no-maglev"]

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
_SHELL_WILL_DO = os.environ.get("YUKON_TEST_ALL") != "1"


def find_chromium(chromium):
    return _first_found(*_NAMES, chromium.executable_path)


def find_lightest(chromium):
    """The headless shell, if there is one: the same engine, with no window to build for each tab.

    A `Profile` keeps to the whole browser. The shell shows no notifications, fetches no manifest,
    and may lose a kept page when it is closed.
    """
    return (_SHELL_WILL_DO and _first_found(*_SHELLS)) or find_chromium(chromium)


def _first_found(*names):
    chosen = os.environ.get("YUKON_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)


def main():
    if _first_found(*_NAMES):
        if _SHELL_WILL_DO and not _first_found(*_SHELLS):
            print("The browser tests would be quicker after 'apt install chromium-headless-shell'.")
        return
    with sync_playwright() as playwright:
        if find_chromium(playwright.chromium):
            return
        print("No Chromium found; asking Playwright for one.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find_chromium(playwright.chromium):
            print(f"The tests in {Path(__file__).parent} will be skipped: {HOW_TO_GET_ONE}.")


if __name__ == "__main__":
    main()
