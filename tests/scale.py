"""How much the tests try. With CI set they try every case; without, a census is smaller and long lists are sampled."""

import os

IS_THOROUGH = bool(os.environ.get("CI"))


def sized(thorough, quick):
    return thorough if IS_THOROUGH else quick
