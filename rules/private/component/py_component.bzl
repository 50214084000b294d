"""pulumi_py_component: a folder of Python components as a provider."""

load("@rules_python//python:py_binary.bzl", "py_binary")
load(":component.bzl", "declare_component")

def pulumi_py_component(name, srcs, core, deps = [], plugin_download_url = "", **kwargs):
    """Makes a provider of a folder with a `PulumiPlugin.yaml`, for `pulumi_schema`, `plugins` and `pulumi_plugin`.

    It runs on your Python toolchain, at the version that `pyproject.toml` gives.

    Args:
      name: The target's name. The package has the name that Pulumi infers.
      srcs: The folder's files: `PulumiPlugin.yaml`, the code, and `pyproject.toml` or `requirements.txt`.
      core: The library of the core SDK, such as `@pypi//pulumi`.
      deps: The other libraries that it imports, such as a `pulumi_py_library`. A deployment needs the plugin of each SDK among them.
      plugin_download_url: Where its plugin is published, for the schema's `pluginDownloadURL`.
      **kwargs: Attributes common to all rules.
    """

    def declare_binary(main, files, **attrs):
        py_binary(srcs = [main], main = main, data = [files], deps = [core] + deps, **attrs)

    declare_component(name, "python", declare_binary, srcs, [], deps, kwargs | {"plugin_download_url": plugin_download_url})
