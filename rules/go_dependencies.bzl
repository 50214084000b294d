"""For WORKSPACE files that take the rules from git, and so build the tool from source."""

load("//rules/private/toolchain:go_repositories.bzl", "go_repositories")

def pulumi_go_dependencies():
    """Declares the Go modules that the tool is built from.

    Call it after `gazelle_dependencies()`. The repositories' names start with `pulumi_codegen_`,
    so they never meet the workspace's own. A release archive does not need this call.
    """
    go_repositories()
