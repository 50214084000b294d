"""What the repository rules share."""

def run_client(repository_ctx, program, arguments, cure, directory, environment = {}):
    """Runs the user's own package client, which knows their registry, mirror and credentials.

    Args:
        repository_ctx: The repository rule's context.
        program: The program's name, or its path.
        arguments: Its arguments.
        cure: What the user can do other than install the program.
        directory: Where in the repository to run it.
        environment: Variables to add to the user's.

    Returns:
        The program's standard output.
    """
    suffixes = [".exe", ".cmd"] if repository_ctx.os.name.startswith("windows") else [""]
    found = [program] if type(program) == "path" else [path for path in [repository_ctx.which(program + suffix) for suffix in suffixes] if path]
    if not found:
        fail("{} is not on PATH: install it, or {}".format(program, cure))
    command = " ".join([str(program)] + arguments)
    repository_ctx.report_progress(command)
    result = repository_ctx.execute([found[0]] + arguments, environment = environment, timeout = 3600, working_directory = directory)
    if result.return_code:
        fail("`{}` failed:\n{}{}".format(command, result.stdout, result.stderr))
    return result.stdout

def file_url(path):
    """Returns the URL of a path, so that Bazel's downloader can check what a client fetched."""
    return "file:///" + str(path).lstrip("/").replace("%", "%25").replace(" ", "%20").replace("#", "%23")

def reproducible(repository_ctx):
    """Returns the result that lets Bazel 9 share a repository between workspaces."""
    return repository_ctx.repo_metadata(reproducible = True) if hasattr(repository_ctx, "repo_metadata") else None
