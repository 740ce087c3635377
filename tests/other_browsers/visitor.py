"""A person at a WebDriver browser. `tests.browser.person` is the same for Chromium."""

from selenium.common import JavascriptException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from games.rules.moves import HOME
from tests.browser.person import (
    MIDDLES,
    PATIENCE_MS,
    READ_LAYOUT,
    card_and_pile,
    layout_of,
    selector,
)

# WebKit's driver gives no access to the console, and a page's own storage outlives the page.
_NOTE_ERRORS = """() => {
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}"""
_SHOWN_TEXT = """(css) => {
  const element = document.querySelector(css);
  return element?.getClientRects().length ? element.innerText : "";
}"""


class Visitor:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, holds, message=""):
        """A script fails if its page goes away meanwhile, and is then tried on the next."""
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.02, [JavascriptException])
        wait.until(lambda _: holds(), message)

    def visit(self, address):
        self.driver.get(self.site + address)
        return self.arrives("main")

    def arrives(self, css):
        """Wait for a page that has `css`, with its scripts running."""
        loaded = '(css) => document.readyState === "complete" && !!document.querySelector(css)'
        self.until(lambda: self.run(loaded, css), f"no page with {css} came")
        self.run(_NOTE_ERRORS)
        return self

    def leave(self):
        """Forget the site, and return the errors that its pages raised."""
        self.driver.get(f"{self.site}/rules/yukon")
        errors = self.run('() => sessionStorage.errors ?? ""')
        self.run("() => { sessionStorage.clear(); localStorage.clear(); }")
        self.driver.delete_all_cookies()
        return errors

    @property
    def game_address(self):
        return self.run('() => document.querySelector("#table").dataset.game')

    def layout(self):
        piles = self.run(READ_LAYOUT)
        return {name: cards[-1:] if name[0] == HOME else cards for name, cards in piles.items()}

    def text(self, css):
        """Empty unless it is on show."""
        return self.run(_SHOWN_TEXT, css)

    def reads(self, css, text):
        self.until(lambda: text in self.text(css), f"{css} never showed {text!r}")

    def sees(self, position):
        self.until(lambda: self.layout() == layout_of(position), "the position never came")

    def reaches(self, version):
        read = '() => document.querySelector("#status")?.dataset.version'
        self.until(lambda: self.run(read) == str(version), f"version {version} never came")

    def press(self, label):
        path = f'//*[self::button or self::a][normalize-space()="{label}"]'

        def shown():
            return [e for e in self.driver.find_elements(By.XPATH, path) if e.is_displayed()]

        # A dialog fades in.
        self.until(shown, f"{label} never showed")
        shown()[0].click()

    def drag(self, move):
        start, end = self.run(MIDDLES, list(map(selector, card_and_pile(move))))
        actions = ActionChains(self.driver, duration=0).w3c_actions
        mouse = actions.pointer_action
        mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()

    def play(self, moves, version=0):
        """Drag each move, and wait for its reply."""
        for count, move in enumerate(moves, 1):
            self.drag(move)
            self.reaches(version + count)
