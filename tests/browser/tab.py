"""A tab of a real browser: its window, its DevTools sessions, and the errors in its console."""

import copy
import re

PATIENCE_MS = 20_000
LAPTOP = (1366, 650)

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""
# The headless shell says that they are blocked, and the site would then offer none.
_NOTIFICATIONS_UNASKED = """if (isSecureContext && window.Notification?.permission === "denied")
  Object.defineProperty(Notification, "permission", { value: "default" })"""


class Tab:
    """A browser context with one tab, `page`. Other options go to Playwright's `new_context`.

    Motion is off unless asked for, because animation costs a busy machine the most.
    """

    def __init__(self, browser, site, *, size=LAPTOP, touch=False, motion=False, **options):
        self.site, self._touch = site, touch
        self._scripted = options.get("java_script_enabled", True)
        self.context = browser.new_context(
            base_url=site,
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if motion else "reduce",
            **{"service_workers": "block", **options},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(f"{_REPORT_VIOLATIONS}; {_NOTIFICATIONS_UNASKED}")
        self._errors, self._excused = [], []
        self.context.on("console", self._note)
        self.context.on("weberror", lambda event: self._errors.append(str(event.error)))
        self.tabs, self.spare_tabs = [], []
        """Its other tabs: those in use, and empty ones that an earlier test has left."""
        self._take(self.context.pages[0] if self.context.pages else self.context.new_page())

    def _take(self, page):
        self.page = page
        self._lasting = self.context.new_cdp_session(page)
        self._devtools, self.size = None, tuple(page.viewport_size.values())
        # Then Chromium draws no tabs and no toolbar. The page keeps its own size.
        window = self._lasting.send("Browser.getWindowForTarget")["windowId"]
        change = {"windowId": window, "bounds": {"windowState": "fullscreen"}}
        self._lasting.send("Browser.setWindowBounds", change)

    @property
    def devtools(self):
        """A session for one test. Most need none, and it is costly to open."""
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        return self._devtools

    def start_afresh(self):
        """No history, and nothing that was set through `devtools`."""
        self._lasting.send("Page.resetNavigationHistory")
        if self._devtools:
            self.enlarge_text(16)
            self._devtools.detach()
        self._devtools = None

    def clear_storage(self):
        kinds = "cookies,local_storage,cache_storage,service_workers"
        self._lasting.send(
            "Storage.clearDataForOrigin", {"origin": self.site, "storageTypes": kinds}
        )

    def run(self, script):
        """For less than Playwright's `evaluate`, which first loads a script into each new page."""
        assert "exceptionDetails" not in self._lasting.send(
            "Runtime.evaluate", {"expression": script}
        )

    def _note(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} {message.location['url']}")

    def another_tab(self):
        if self.spare_tabs:
            twin = self.spare_tabs.pop()
        else:
            twin = copy.copy(self)
            twin._take(self._new_window())
        self.tabs.append(twin)
        return twin

    def _new_window(self):
        """A tab that lies behind another gets one frame a second, and each click waits for one."""
        browser = self.context.browser.new_browser_cdp_session()
        context = self._lasting.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        window = {"url": "about:blank", "browserContextId": context, "newWindow": True}
        with self.context.expect_page() as opened:
            browser.send("Target.createTarget", window)
        browser.detach()
        return opened.value

    def excuse(self, pattern):
        """Allow console errors that match. Chromium logs one for each 4xx and failed request."""
        self._excused.append(pattern)

    def forget_faults(self):
        self._errors.clear()
        self._excused.clear()

    @property
    def faults(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._excused)]

    def leave(self):
        """An empty page that the site's own asks for keeps its process and compiled scripts."""
        with self.page.expect_navigation(url="about:blank"):
            self.run("location.replace('about:blank')")
        self.run("sessionStorage.clear()")
        self.page.mouse.move(0, 0)
        return self

    def resize(self, size):
        """The page alone. Playwright would take the window out of full screen, and resize that."""
        if size != self.size:
            width, height = self.size = size
            screen = {"screenWidth": width, "screenHeight": height, "deviceScaleFactor": 1}
            metrics = {"width": width, "height": height, "mobile": self._touch, **screen}
            self._lasting.send("Emulation.setDeviceMetricsOverride", metrics)

    def enlarge_text(self, pixels=24):
        """As the browser's own setting does. The usual size is 16."""
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        return self
