"""Asks the type checker for names that load on first use."""

from typing import reveal_type

import pulumi_large
from pulumi_large import Box7LidArgs, outputs

reveal_type(pulumi_large.Box7Args())
reveal_type(Box7LidArgs())
reveal_type(outputs.Hinge7())
reveal_type(pulumi_large.get_box())
