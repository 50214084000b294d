"""pulumi_js_component: a folder of TypeScript components as a provider."""

load("@aspect_rules_js//js:defs.bzl", "js_binary")
load(":component.bzl", "declare_component")

def pulumi_js_component(name, srcs, core, deps = [], plugin_download_url = "", **kwargs):
    """Makes a provider of a folder with a `PulumiPlugin.yaml`, for `pulumi_schema`, `plugins` and `pulumi_plugin`.

    It runs on your Node.js toolchain, at the version that `package.json` gives.

    Args:
      name: The target's name. The package has the name that Pulumi infers.
      srcs: The folder's files: `PulumiPlugin.yaml`, `package.json`, `tsconfig.json` and the TypeScript sources.
      core: The `node_modules` target of the core SDK, such as `//:node_modules/@pulumi/pulumi`.
      deps: The `node_modules` targets of `typescript` and of the other packages that it imports. A deployment needs the plugin of each SDK among them.
      plugin_download_url: Where its plugin is published, for the schema's `pluginDownloadURL`.
      **kwargs: Attributes common to all rules.
    """

    def declare_binary(main, files, **attrs):
        # Without that variable, a js_binary refuses to start anywhere but in its runfiles.
        js_binary(entry_point = main, data = [files, core] + deps, env = {"BAZEL_BINDIR": "."}, **attrs)

    declare_component(name, "nodejs", declare_binary, srcs, [core] + deps, deps, kwargs | {"plugin_download_url": plugin_download_url})
