"""Stand-in for bazel_skylib: the helpers and build settings that rules_go and Gazelle call."""

# path: bzl_library.bzl
# path: lib/collections.bzl
# path: lib/partial.bzl
# path: lib/paths.bzl
# path: lib/selects.bzl
# path: lib/shell.bzl
# path: lib/structs.bzl
# path: lib/types.bzl
# path: lib/unittest.bzl
# path: rules/common_settings.bzl
# path: rules/diff_test.bzl
# path: rules/run_binary.bzl

def bzl_library(name, visibility = None, **_kwargs):
    native.filegroup(name = name, visibility = visibility)

def _config_setting_group(name, match_any, visibility = None):
    # A chain of aliases that ends at the first setting that matches, or else at the last one.
    rest = match_any[-1]
    for index, setting in enumerate(match_any[:-1]):
        link = "{}_{}".format(name, index)
        native.alias(name = link, actual = select({setting: setting, "//conditions:default": rest}))
        rest = link
    native.alias(name = name, actual = rest, visibility = visibility)

def _quote(word):
    return "'{}'".format(str(word).replace("'", "'\\''"))

collections = struct(uniq = lambda items: {item: None for item in items}.keys())
paths = struct(
    basename = lambda path: path.rpartition("/")[2],
    dirname = lambda path: path.rpartition("/")[0],
    join = lambda *parts: "/".join([part for part in parts if part]),
)
selects = struct(config_setting_group = _config_setting_group)
shell = struct(
    array_literal = lambda words: "({})".format(" ".join([_quote(word) for word in words])),
    quote = _quote,
)
structs = struct(
    to_dict = lambda value: {key: getattr(value, key) for key in dir(value) if key not in ("to_json", "to_proto")},
)
types = struct(is_string = lambda value: type(value) == "string")

# The packages that a gazelle_binary needs also declare Gazelle's own tests. These declare none.
def _nothing(*_args, **_kwargs):
    pass

asserts = None
diff_test = _nothing
partial = struct(make = _nothing)
run_binary = _nothing
unittest = struct(make = _nothing, suite = _nothing)

BuildSettingInfo = provider("A build setting's value.", fields = ["value"])

def _setting_impl(ctx):
    variables = {ctx.attr.make_variable: ctx.build_setting_value} if ctx.attr.make_variable else {}
    return [BuildSettingInfo(value = ctx.build_setting_value), platform_common.TemplateVariableInfo(variables)]

def _setting(kind):
    return rule(
        implementation = _setting_impl,
        attrs = {"make_variable": attr.string(), "scope": attr.string(default = "universal"), "values": attr.string_list()},
        build_setting = kind,
    )

bool_flag = _setting(config.bool(flag = True))
bool_setting = _setting(config.bool())
string_flag = _setting(config.string(flag = True))
string_list_flag = _setting(config.string_list(flag = True))
string_setting = _setting(config.string())
