"""Runs JavaScript with the node on PATH, and one folder into which its npm has installed package.json. The lock file is not read."""

# buildifier: disable=canonical-repository
load("@@platforms//:interpreter.bzl", "all_runfiles", "install", "script", "write_interpreter")

JsInfo = provider("What a link holds.", fields = ["npm_package_store_infos"])
NpmPackageInfo = provider("A package to link.", fields = ["npm_package_store_infos", "package", "src", "version"])

def _link_impl(ctx):
    if ctx.attr.src:
        source, link = ctx.attr.src[NpmPackageInfo].src, ctx.actions.declare_directory(ctx.label.name)
        ctx.actions.run_shell(command = 'cp -RL "$1/." "$2"', arguments = [source.path, link.path], inputs = [source], outputs = [link], use_default_shell_env = True)
    else:
        link = ctx.actions.declare_symlink(ctx.label.name)
        ctx.actions.symlink(output = link, target_path = ctx.attr.installed)
    store = struct(package = ctx.label.name.removeprefix("node_modules/"))
    return [DefaultInfo(files = depset([link]), runfiles = ctx.runfiles([link] + ctx.files.interpreter)), JsInfo(npm_package_store_infos = depset([store]))]

link = rule(implementation = _link_impl, attrs = {"installed": attr.string(), "interpreter": attr.label(allow_files = True), "src": attr.label()})

def _npm_link_package(name, src):
    link(name = name, src = src, visibility = ["//visibility:public"])

def _binary_impl(ctx):
    main = ctx.file.entry_point
    if main.is_source:
        main = ctx.actions.declare_file(main.basename)
        ctx.actions.expand_template(template = ctx.file.entry_point, output = main, substitutions = {})
    return script(ctx, main, all_runfiles(ctx, [main], ctx.attr.data), [])

_ATTRS = {"data": attr.label_list(allow_files = True), "entry_point": attr.label(allow_single_file = True), "env": attr.string_dict()}

_js_binary = rule(implementation = _binary_impl, attrs = _ATTRS, executable = True)
_js_test = rule(implementation = _binary_impl, attrs = _ATTRS, test = True)

_DEFS = """\
load("{rules}", "link")

def npm_link_all_packages(name):
    for package in {packages}:
        link(name = name + "/" + package, installed = {folder} + package, interpreter = Label("//:interpreter"), visibility = ["//visibility:public"])
"""

def _hub_impl(repository_ctx):
    manifest = repository_ctx.read(repository_ctx.attr.lock.same_package_label("package.json"))
    repository_ctx.file("package.json", manifest)
    install(repository_ctx, ["npm", "install", "--ignore-scripts", "--no-audit", "--no-package-lock"])
    write_interpreter(repository_ctx, install(repository_ctx, ["node", "--print", "process.execPath"]), "NODE_PATH", "node_modules")
    folder = "{}/".format(repository_ctx.path("node_modules"))
    repository_ctx.file("defs.bzl", _DEFS.format(rules = Label(":stand_in.bzl"), packages = json.decode(manifest)["dependencies"].keys(), folder = repr(folder)))

_hub = repository_rule(implementation = _hub_impl, attrs = {"lock": attr.label()})

def _npm_impl(module_ctx):
    for tag in module_ctx.modules[0].tags.npm_translate_lock:
        _hub(name = tag.name, lock = tag.pnpm_lock)

_npm = module_extension(
    implementation = _npm_impl,
    tag_classes = {"npm_translate_lock": tag_class({"name": attr.string(), "pnpm_lock": attr.label()})},
)

RULES = struct(JsInfo = JsInfo, NpmPackageInfo = NpmPackageInfo, js_binary = _js_binary, js_test = _js_test, npm = _npm, npm_link_package = _npm_link_package)
