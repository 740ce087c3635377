from tests.server import Server


def test_an_operator_can_be_made_before_the_first_start_but_not_under_a_look_alike_name(tmp_path):
    server = Server(tmp_path)

    def create(name):
        return server.yukon(
            "manage", "createsuperuser", "--noinput", "--username", name, "--email="
        )

    assert create("Keeper").returncode == 0
    assert create("KEEPER").stderr == "CommandError: Error: That name is already taken.\n"
