# This repository builds itself with Bzlmod. To use the rules from a WORKSPACE file, see docs/install.md.
workspace(name = "rules_pulumi_codegen")
