import re

from tests.people import PASSWORD


def sign_in(person, name="Ada", password=PASSWORD):
    return person.submit("/account/sign-in", name=name, password=password)


def transfer_link(person):
    return re.search(
        r'value="[^"]*(/account/transfer/\w+)"', person.submit("/account/transfer").text
    )[1]


def _secret_on(page):
    return re.sub("<[^>]+>", " ", re.search(r'class="secret[^>]*>(.*)', page.text)[1]).split()


def new_code(person):
    return " ".join(_secret_on(person.submit("/account/transfer")))


def new_key(person, **fields):
    return " ".join(_secret_on(person.submit("/account/key", **fields)))


def come_back(person, typed, **fields):
    return person.submit("/account/sign-in", code=typed, sure="", **fields)
