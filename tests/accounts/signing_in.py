import re

from tests.people import PASSWORD


def sign_in(person, name="Ada", password=PASSWORD):
    return person.submit("/account/sign-in", name=name, password=password)


def transfer_link(person):
    return re.search(
        r'value="[^"]*(/account/transfer/\w+)"', person.submit("/account/transfer").text
    )[1]
