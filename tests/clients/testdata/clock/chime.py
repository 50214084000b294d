from .. import _utilities


def chime() -> str:
    return f"chime {_utilities.get_version()}"
