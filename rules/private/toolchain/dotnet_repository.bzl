"""Gathers a C# compiler and the packages that generated C# compiles against."""

load("//rules/private/common:fetch.bzl", "file_url", "run_client")

_FRAMEWORK = "Microsoft.NETCore.App.Ref"

# What the project of every generated SDK names: net6.0 and the core SDK. No checksum of that one is on record.
_DEFAULT_PACKAGES = {
    _FRAMEWORK + "/6.0.36": "sha256-9LZgVoIFF8qNyUu8kdJrYGLutMF/cL2K82HN2ywwlx8=",
    "Pulumi/3.107.1": "",
}

DOTNET_ATTRS = {
    "dotnet": attr.label(
        doc = """The `dotnet` executable of a .NET SDK, 6 or later, in a repository that you pin by checksum.
The default is this machine's: that of `DOTNET_ROOT`, or else the one on `PATH`.""",
    ),
    "packages": attr.string_dict(
        doc = """NuGet packages to compile against: `id/version` to integrity, such as `sha256-...`. If an integrity is empty, the
build prints the value to add. Their own dependencies are not followed. Another version of a default package replaces it.""",
    ),
    "urls": attr.string_list(doc = "Package base addresses of NuGet feeds to download from, in place of running `dotnet restore`."),
}

_BUILD = """\
load({toolchain_bzl}, "pulumi_dotnet_toolchain")

pulumi_dotnet_toolchain(
    name = "toolchain",
    compiler = "sdk/compiler/csc.dll",
    dotnet = "sdk/{dotnet}",
    references = glob(["framework/ref/*/*.dll", "packages/*.nupkg"]),
    sdk = glob(["sdk/**"]),
    visibility = ["//visibility:public"],
)
"""

# It downloads packages without their dependencies, and needs no framework.
_PROJECT = """\
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>netstandard2.0</TargetFramework>
    <DisableImplicitFrameworkReferences>true</DisableImplicitFrameworkReferences>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
  <ItemGroup>{}</ItemGroup>
</Project>
"""

def _packages(given):
    packages = {}
    for key, integrity in _DEFAULT_PACKAGES.items() + given.items():
        fields = key.split("/")
        if len(fields) != 2 or not all(fields) or [c for c in key.elems() if not c.isalnum() and c not in "/._-"]:
            fail("`packages` must map id/version to an integrity, but has the key {}".format(repr(key)))
        packages[fields[0].lower()] = struct(
            id = fields[0],
            integrity = integrity,
            path = "{0}/{1}/{0}.{1}.nupkg".format(*fields).lower(),
            version = fields[1],
        )
    return packages

def _find_dotnet(repository_ctx):
    if repository_ctx.attr.dotnet:
        return repository_ctx.path(repository_ctx.attr.dotnet)
    name = "dotnet.exe" if repository_ctx.os.name.startswith("windows") else "dotnet"
    root = repository_ctx.getenv("DOTNET_ROOT")
    dotnet = repository_ctx.path(root).get_child(name) if root else repository_ctx.which(name)
    if not dotnet or not dotnet.exists:
        fail("Found no .NET SDK for pulumi.dotnet: set DOTNET_ROOT to one of version 6 or later, or give `dotnet`")
    return dotnet

def _newest_sdk(repository_ctx, dotnet):
    """Returns the folder of an SDK, which a launcher on PATH may be far from."""
    listed = repository_ctx.execute([dotnet, "--list-sdks"]).stdout.strip()
    if not listed:
        fail("{} has no SDK: set DOTNET_ROOT to one of version 6 or later, or give `dotnet`".format(dotnet))
    version, _, folder = listed.splitlines()[-1].strip().partition(" [")
    return repository_ctx.path(folder.removesuffix("]")).get_child(version)

def _fetch_with_dotnet(repository_ctx, dotnet, packages):
    """Returns the URL of a folder that holds the packages, laid out as a feed."""
    items = ['<PackageDownload Include="{}" Version="[{}]" />'.format(package.id, package.version) for package in packages]
    repository_ctx.file("restore/fetch.csproj", _PROJECT.format("".join(items)))
    run_client(
        repository_ctx,
        dotnet,
        ["restore", "--packages=packages"],
        "give `urls` for pulumi.dotnet",
        directory = "restore",
        environment = {
            "DOTNET_NOLOGO": "1",
            "MSBUILDDISABLENODEREUSE": "1",
            # The workspace's own NuGet.Config counts too.
            "RestoreRootConfigDirectory": str(repository_ctx.workspace_root),
        },
    )
    return file_url(repository_ctx.path("restore/packages"))

def _dotnet_repository_impl(repository_ctx):
    # The compiler's files become inputs, so a cache never mixes the assemblies of two SDKs.
    launcher = _find_dotnet(repository_ctx)
    sdk = _newest_sdk(repository_ctx, launcher)
    root = sdk.dirname.dirname
    for name in [launcher.basename, "host", "shared/Microsoft.NETCore.App"]:
        repository_ctx.symlink(root.get_child(name), "sdk/" + name)
    repository_ctx.symlink(sdk.get_child("Roslyn", "bincore"), "sdk/compiler")

    # Like `dotnet build`, take the framework from the SDK if that has it.
    packages = _packages(repository_ctx.attr.packages)
    bundled = root.get_child("packs", _FRAMEWORK, packages[_FRAMEWORK.lower()].version)
    if bundled.exists:
        repository_ctx.symlink(bundled, "framework")
        packages.pop(_FRAMEWORK.lower())

    bases = repository_ctx.attr.urls or [_fetch_with_dotnet(repository_ctx, launcher, packages.values())]
    for key, package in packages.items():
        urls = [base.rstrip("/") + "/" + package.path for base in bases]
        if key == _FRAMEWORK.lower():
            fetched = repository_ctx.download_and_extract(urls, "framework", integrity = package.integrity, type = "zip")
        else:
            fetched = repository_ctx.download(urls, "packages/{}.nupkg".format(key), integrity = package.integrity)
        if not package.integrity:
            # buildifier: disable=print
            print('{0} is not pinned. Add to the packages of pulumi.dotnet: "{0}/{1}": "{2}"'.format(package.id, package.version, fetched.integrity))
    repository_ctx.delete("restore")
    repository_ctx.file("BUILD.bazel", _BUILD.format(dotnet = launcher.basename, toolchain_bzl = repr(str(Label("//rules:toolchain.bzl")))))

dotnet_repository = repository_rule(implementation = _dotnet_repository_impl, attrs = DOTNET_ATTRS, configure = True)
