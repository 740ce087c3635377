"""From the offer to the real service worker. Only the browser's own push service is replaced."""

import json

from playwright.sync_api import expect

from tests.browser.offline.travelling import Profile
from tests.push.service import PushService

# The real one would ask Google for an address.
_SUBSCRIBES_TO = """(({ endpoint, ...keys }) => {
  const unsubscribe = async () => delete localStorage.held;
  const held = { endpoint, unsubscribe, toJSON: () => ({ endpoint, keys }) };
  PushManager.prototype.getSubscription = async () => (localStorage.held ? held : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    (localStorage.held = applicationServerKey) && held;
})(%s)"""
_SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ body, data }) => [body, data])"""


def test_a_call_for_help_reaches_the_worker_until_its_player_signs_out(
    browser, server, people, tmp_path
):
    profile = Profile(browser, tmp_path, server.url)
    with PushService(server.env["YUKON_TEST_CLOCK_SHIFT"]) as service:
        ada, ben = profile.open().named("Pushed Ada"), people().named("Ben")
        ben.befriend(ada)
        inbox = service.inbox("")
        ada.context.add_init_script(_SUBSCRIBES_TO % json.dumps(inbox.fields))
        ada.context.grant_permissions(["notifications"])
        ada.visit("/friends").button("Yes, notify me").click()
        expect(ada.page.locator("#notice")).to_contain_text("Notifications are on")
        inbox.site_key = ada.page.evaluate("localStorage.held")

        # A new account ends the browser's token, and so the server's copy.
        ada.visit("/robots.txt").post(
            "/account/register", name="Pushed Ada", password="seven tall columns"
        )
        with ada.page.expect_response(lambda reply: reply.request.method == "POST"):
            ada.visit("/notifications")
        expect(ada.page.locator("#push-choices :checked")).to_have_count(2)

        # His browser has no service worker.
        expect(ben.visit("/notifications").page.locator("[data-hindrance=unable]")).to_be_visible()
        expect(ben.page.locator("#push-choices")).to_be_hidden()
        ben.visit("/cells/743").play("AD-F")
        ben.post(f"{ben.game_address}/ask", friend=ada.page.get_attribute("html", "data-visitor"))
        ada.until(lambda: inbox.said, ["Ben asks for your help with a game."])

        found = []
        ada.devtools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda it: found.extend(it["registrations"])
        )
        ada.devtools.send("ServiceWorker.enable")
        ada.until(lambda: bool(found))
        (message,) = inbox.messages
        to = {"origin": server.url, "registrationId": found[0]["registrationId"]}
        ada.devtools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
        ada.until(lambda: ada.page.evaluate(_SHOWN), [[message["body"], ben.game_address]])

        ada.visit("/robots.txt").post("/account/sign-out")
        ada.visit("/rules").until(lambda: ada.page.evaluate("localStorage.held"), None)
        assert ada.page.evaluate(_SHOWN) == []
        profile.close()
