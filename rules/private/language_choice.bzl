"""The flag //rules:languages, which leaves the other languages out of the graph."""

load(":sdk_languages.bzl", "SDK_LANGUAGES")
load(":stamp.bzl", "SettingInfo")

# Stands for every language that only a host knows.
_OTHERS = "others"

# No platform has this constraint. Bazel shows its name to whoever asks for an omitted target.
OMITTED = Label("//rules/private:chosen_by_the_languages_flag")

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

def _is_omitted_impl(ctx):
    chosen = ctx.attr._flag[SettingInfo].value
    return [config_common.FeatureFlagInfo(value = str(bool(chosen) and ctx.attr.language not in chosen))]

# A config_setting cannot ask what a list lacks.
_is_omitted = rule(
    implementation = _is_omitted_impl,
    attrs = {"language": attr.string(), "_flag": attr.label(default = "//rules:languages")},
)

# buildifier: disable=unnamed-macro
def declare_language_settings():
    """Declares the conditions of `if_omitted`, and OMITTED."""
    native.constraint_setting(name = "language_choice")
    native.constraint_value(name = OMITTED.name, constraint_setting = "language_choice", visibility = ["//visibility:public"])
    for language in list(SDK_LANGUAGES) + [_OTHERS]:
        _is_omitted(name = language + "_is_omitted", language = language)
        native.config_setting(name = "omits_" + language, flag_values = {language + "_is_omitted": "True"}, visibility = ["//visibility:public"])

def if_omitted(language, value, otherwise):
    """Returns a `select` between two values, by whether the flag leaves a language out."""
    setting = Label("//rules/private:omits_" + (language if language in SDK_LANGUAGES else _OTHERS))
    return select({setting: value, "//conditions:default": otherwise})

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
