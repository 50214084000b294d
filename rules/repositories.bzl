"""What the module extension does, for a `WORKSPACE` file."""

load("//rules/private/deploy:pinned_repository.bzl", "plugin_repository")
load("//rules/private/schema:repository.bzl", "schema_repository")
load("//rules/private/terraform:repository.bzl", "terraform_provider_repository")
load("//rules/private/toolchain:repositories.bzl", "TOOLCHAINS_REPOSITORY", "toolchain_repositories")

# buildifier: disable=unnamed-macro
def pulumi_register_toolchains(typescript = {}, java = None, generators = None, dotnet = None, cli = None):
    """Declares and registers the toolchains.

    Args:
        typescript: The attributes of the tag `pulumi.typescript`, as a dict.
        java: The attributes of the tag `pulumi.java`, as a dict. Give `{}` to compile Java with the defaults.
        generators: The attributes of the tag `pulumi.generators`, as a dict.
        dotnet: The attributes of the tag `pulumi.dotnet`, as a dict. Give `{}` to compile C# with the defaults.
        cli: The attributes of the tag `pulumi.cli`, as a dict.
    """
    toolchain_repositories(typescript, java, dotnet, generators, cli)
    native.register_toolchains("@{}//:all".format(TOOLCHAINS_REPOSITORY))

def pulumi_schema_repository(name, **kwargs):
    """Declares a published schema, so that `@<name>` is a `pulumi_schema` target.

    Args:
        name: The repository's name.
        **kwargs: The attributes of the tag `pulumi.schema`.
    """
    schema_repository(name = name, **kwargs)

def pulumi_plugin_repository(name, **kwargs):
    """Pins a published provider plugin, so that `@<name>` goes into a deployment's `plugins`.

    Args:
        name: The repository's name.
        **kwargs: The attributes of the tag `pulumi.plugin`.
    """
    plugin_repository(name = name, **kwargs)

def pulumi_terraform_provider_repository(name, **kwargs):
    """Pins a Terraform provider, so that `@<name>` is the `binary` of a `pulumi_terraform_provider`.

    Args:
        name: The repository's name.
        **kwargs: The attributes of the tag `pulumi.terraform_provider`.
    """
    terraform_provider_repository(name = name, **kwargs)
