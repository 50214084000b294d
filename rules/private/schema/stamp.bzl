"""Reads the two build-wide sources of a version: `--stamp` and a build setting."""

StampInfo = provider(doc = "Whether `--stamp` is on.", fields = {"enabled": "bool"})

def _stamp_setting_impl(ctx):
    return [StampInfo(enabled = ctx.attr.enabled)]

stamp_setting = rule(
    implementation = _stamp_setting_impl,
    doc = "Carries `--stamp`, which only a `select` can see, to rules.",
    attrs = {"enabled": attr.bool(doc = "Whether `--stamp` is on.")},
)

def is_stamped(ctx):
    """Applies the `stamp` attribute. The rule also needs `_stamp_setting`."""
    return ctx.attr.stamp == 1 or (ctx.attr.stamp == -1 and ctx.attr._stamp_setting[StampInfo].enabled)

SettingInfo = provider(doc = "The value of a build setting.", fields = {"value": "The value."})

def _setting_value_impl(_target, ctx):
    return [SettingInfo(value = ctx.build_setting_value)]

# An aspect reads any build setting, so the rules need not load the rule set that defines it.
setting_value = aspect(implementation = _setting_value_impl)
