"""An extra file, which takes a name from a generated one."""

from . import Box2


class Box5(Box2):
    pass
