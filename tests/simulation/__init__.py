import pytest

pytest.register_assert_rewrite(f"{__name__}.features", f"{__name__}.town")
