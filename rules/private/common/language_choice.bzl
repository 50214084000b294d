"""Leaves languages out of the graph: those that the flag //rules:languages omits, and those that a dependent has no use for."""

load("//rules/private/schema:stamp.bzl", "SettingInfo")
load(":languages.bzl", "SDK_LANGUAGES")

# Stands for every language that only a host knows.
_OTHERS = "others"

# No platform has this constraint. Bazel shows its name to whoever asks for an omitted target.
OMITTED = Label("//rules/private/common:chosen_by_the_languages_flag")

_UNWANTED = "//rules/private/common:unwanted_languages"

def _kind(language):
    return language if language in SDK_LANGUAGES else _OTHERS

_KINDS = list(SDK_LANGUAGES) + [_OTHERS]

def _languages_flag_impl(ctx):
    for language in ctx.build_setting_value:
        if language not in SDK_LANGUAGES:
            fail("--{} names {}; give some of {}".format(ctx.label, repr(language), ",".join(SDK_LANGUAGES)))
    return [SettingInfo(value = ctx.build_setting_value)]

languages_flag = rule(
    implementation = _languages_flag_impl,
    doc = "A list of built-in languages.",
    build_setting = config.string_list(flag = True),
)

_languages_setting = rule(implementation = lambda ctx: [SettingInfo(value = ctx.build_setting_value)], build_setting = config.string_list())

def in_languages(choose):
    """Makes the `cfg` of an attribute that takes SDKs, and needs only some of their languages.

    Analysing a language fetches its compiler. Only the `pulumi_sdk` target itself sees the setting: it
    goes back to EVERY_LANGUAGE for all that it depends on, so no action is declared twice.

    Args:
      choose: A function from the rule's attributes to a list of languages, or to None for all.

    Returns:
      A transition.
    """

    def implementation(_settings, attr):
        languages = choose(attr)
        wanted = _KINDS if languages == None else [_kind(language) for language in languages]
        return {_UNWANTED: [kind for kind in _KINDS if kind not in wanted]}

    return transition(implementation = implementation, inputs = [], outputs = [_UNWANTED])

EVERY_LANGUAGE = in_languages(lambda _attr: None)

def _is_left_out_impl(ctx):
    chosen = ctx.attr._flag[SettingInfo].value
    unwanted = ctx.attr.unwanted[SettingInfo].value if ctx.attr.unwanted else []
    return [config_common.FeatureFlagInfo(value = str((bool(chosen) and ctx.attr.language not in chosen) or ctx.attr.language in unwanted))]

# A config_setting cannot ask what a list holds or lacks.
_is_left_out = rule(
    implementation = _is_left_out_impl,
    attrs = {"language": attr.string(), "unwanted": attr.label(), "_flag": attr.label(default = "//rules:languages")},
)

# buildifier: disable=unnamed-macro
def declare_language_settings():
    """Declares the conditions of `if_omitted` and `if_needed`, and OMITTED."""
    public = ["//visibility:public"]
    native.constraint_setting(name = "language_choice")
    native.constraint_value(name = OMITTED.name, constraint_setting = "language_choice", visibility = public)
    _languages_setting(name = Label(_UNWANTED).name, build_setting_default = [], visibility = public)
    for kind in _KINDS:
        for condition, unwanted in [("omits_" + kind, None), ("skips_" + kind, _UNWANTED)]:
            _is_left_out(name = condition + ".value", language = kind, unwanted = unwanted)
            native.config_setting(name = condition, flag_values = {condition + ".value": "True"}, visibility = public)

def if_omitted(language, value, otherwise):
    """Returns a `select` between two values, by whether the flag leaves a language out."""
    return select({Label("//rules/private/common:omits_" + _kind(language)): value, "//conditions:default": otherwise})

def if_needed(language, labels):
    """Returns a `select` of some labels, or of none where the flag or the dependent leaves their language out."""
    return select({Label("//rules/private/common:skips_" + _kind(language)): [], "//conditions:default": labels})

def omitted_among(languages):
    """Picks out the languages that the flag leaves out.

    Args:
      languages: Those of one SDK.

    Returns:
      A configurable list.
    """
    omitted = []
    for language in languages:
        omitted = omitted + if_omitted(language, [language], [])
    return omitted
