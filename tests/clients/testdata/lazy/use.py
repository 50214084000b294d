"""Uses one resource, and prints the files of members and types that were loaded."""

import sys

import pulumi_large

assert issubclass(pulumi_large.Box5, pulumi_large.Box2)
assert not hasattr(pulumi_large, "Box99")
pulumi_large.Box2Args(top_lid=pulumi_large.Box2LidArgs(hinges=[pulumi_large.Hinge2Args()]))
loaded = {name.removeprefix("pulumi_large.") for name in sys.modules if name.startswith("pulumi_large.")}
print(*sorted(loaded - {"_enums", "_inputs", "_lazy_members", "_utilities", "_values", "small"}))
