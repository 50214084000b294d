"""A `pulumi-language-*` executable that stands in for a built-in generator."""

LanguageHostInfo = provider(
    doc = "A language host.",
    fields = {
        "executable": "FilesToRunProvider: the host.",
        "language": "str: the language that it generates.",
        "timeout_seconds": "int: how long it has for one call.",
    },
)

def _pulumi_language_host_impl(ctx):
    return [LanguageHostInfo(
        executable = ctx.attr.binary[DefaultInfo].files_to_run,
        language = ctx.attr.language,
        timeout_seconds = ctx.attr.timeout_seconds,
    )]

pulumi_language_host = rule(
    implementation = _pulumi_language_host_impl,
    doc = """Names a `pulumi-language-*` executable, for the `hosts` of a `pulumi_sdk` or a `pulumi_program`.

Use it for a newer release of a built-in generator, or for a language that is not built in.""",
    attrs = {
        "binary": attr.label(
            doc = "The host: an executable file, or a rule that builds one.",
            mandatory = True,
            allow_files = True,
            executable = True,
            # `hosts` has already moved to the execution platform.
            cfg = "target",
        ),
        "language": attr.string(
            doc = "The language that it generates: `nodejs`, `python`, `go`, `dotnet`, `java`, `yaml` or a name of your own.",
            mandatory = True,
        ),
        "timeout_seconds": attr.int(
            doc = "How long the host has for one call, after which it is ended and the build fails.",
            default = 1800,
        ),
    },
    provides = [LanguageHostInfo],
)

HOSTS_ATTR = attr.label_list(
    doc = "`pulumi_language_host` targets. One whose language matches replaces the built-in generator.",
    providers = [LanguageHostInfo],
    cfg = "exec",
)

def find_host(ctx, language):
    """Picks the host for a language from `ctx.attr.hosts`.

    Args:
      ctx: The context of a rule that has HOSTS_ATTR.
      language: The language to generate.

    Returns:
      A LanguageHostInfo, or None.
    """
    hosts = [host for host in ctx.attr.hosts if host[LanguageHostInfo].language == language]
    if len(hosts) > 1:
        fail("{} and {} are both hosts for {}. Keep one of them in hosts.".format(hosts[0].label, hosts[1].label, language))
    return hosts[0][LanguageHostInfo] if hosts else None

def add_host(args, host):
    """Makes a command use a host.

    Args:
      args: The command line.
      host: A result of `find_host`.

    Returns:
      The action's `tools`.
    """
    if not host:
        return []
    args.add("--host", host.executable.executable)
    args.add(host.timeout_seconds, format = "--host-timeout=%ss")
    return [host.executable]
