"""Analysis tests: they pass or fail on what Bazel has analysed, and run none of its actions."""

GraphInfo = provider("What a target declares and reaches.", fields = {
    "actions": "list[Action]: its own.",
    "attr": "Its attributes.",
    "outputs": "depset[File]: of every action of it and of all that it depends on.",
})

def _targets(value):
    values = value.keys() if type(value) == "dict" else value if type(value) == "list" else [value]
    return [item for item in values if type(item) == "Target" and GraphInfo in item]

def _graph_impl(target, ctx):
    below = [dep[GraphInfo].outputs for name in dir(ctx.rule.attr) for dep in _targets(getattr(ctx.rule.attr, name, None))]
    return [GraphInfo(actions = target.actions, attr = ctx.rule.attr, outputs = depset(transitive = below + [action.outputs for action in target.actions]))]

_graph = aspect(implementation = _graph_impl, attr_aspects = ["*"])

def _result(passed, got, want):
    return [AnalysisTestResultInfo(success = passed, message = "got {}, want {}".format(got, want))]

def expect(name, target, read, want):
    """Tests that a function of a target, which also has GraphInfo, gives a value."""

    def implementation(ctx):
        got = read(ctx.attr.target)
        return _result(got == want, repr(got), repr(want))

    testing.analysis_test(
        name = name.replace(".", "_"),
        implementation = implementation,
        attrs = {"target": attr.label(aspects = [_graph])},
        attr_values = {"size": "small", "target": target},
    )

_ALLOW_FAILURES = analysis_test_transition(settings = {"//command_line_option:allow_analysis_failures": True})

def _failure_test_impl(ctx):
    target = ctx.attr.target[0]
    got = [cause.message for cause in target[AnalysisFailureInfo].causes.to_list()] if AnalysisFailureInfo in target else []
    return _result(any([ctx.attr.want in message for message in got]), got, ctx.attr.want)

_failure_test = rule(
    implementation = _failure_test_impl,
    analysis_test = True,
    attrs = {"target": attr.label(cfg = _ALLOW_FAILURES), "want": attr.string()},
)

def expect_failure(name, declare, want, **attributes):
    """Tests that a rule or a macro, with some attributes, fails with a message."""
    declare(name = name + ".subject", tags = ["manual"], **attributes)
    _failure_test(name = name, size = "small", target = name + ".subject", want = want)
