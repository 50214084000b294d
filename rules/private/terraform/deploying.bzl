"""Keeps the binaries that a deployment runs out of builds that only want an SDK for another platform.

Analysing a pinned binary fetches it. A Go program that is built for six platforms reaches its SDK's schema in each, and must
not need six bridges. So a pulumi_terraform_provider has the target platform's binaries only where that is this machine's, or
where a deployment asks for them. Only that rare deployment gets a configuration of its own.
"""

_ASKED = "//rules/private/terraform:asked_by_a_deployment"
_IS_THIS_MACHINE = Label("//rules/private/terraform:is_this_machine")
_IS_ASKED = Label("//rules/private/terraform:is_asked")

_asked = rule(implementation = lambda _ctx: [], build_setting = config.bool())

# buildifier: disable=unnamed-macro
def declare_deploying_settings(host_constraints):
    """Declares the conditions of this file's selects.

    Args:
      host_constraints: Those of the machine that runs Bazel.
    """
    public = ["//visibility:public"]
    _asked(name = Label(_ASKED).name, build_setting_default = False, visibility = public)
    native.config_setting(name = _IS_ASKED.name, flag_values = {Label(_ASKED): "True"}, visibility = public)
    native.config_setting(name = _IS_THIS_MACHINE.name, constraint_values = host_constraints, visibility = public)

def if_deployable(label):
    """Returns a `select` of a label, or of None where no deployment can want it."""
    return select({_IS_ASKED: label, _IS_THIS_MACHINE: label, "//conditions:default": None})

def is_for_another_machine():
    """Returns the value of the attribute `for_another_machine`, which ASK_FOR_BINARIES reads."""
    return select({_IS_THIS_MACHINE: False, "//conditions:default": True})

ASK_FOR_BINARIES = transition(
    implementation = lambda _settings, attr: {_ASKED: attr.for_another_machine},
    inputs = [],
    outputs = [_ASKED],
)
