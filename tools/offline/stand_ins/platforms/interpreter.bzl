"""What the stand-ins for rules_python and rules_js share. They use the machine's own interpreter, and so are not hermetic."""

def install(repository_ctx, command):
    """Runs a command that must succeed, and returns what it prints."""
    result = repository_ctx.execute(command)
    return result.stdout.strip() if result.return_code == 0 else fail(command, result.stderr)

def write_interpreter(repository_ctx, executable, variable, packages):
    """Declares //:interpreter, a script that runs an executable with a folder of packages at the end of a variable's path."""
    text = "#!/bin/sh\n{variable}=$IMPORTS'{packages}' exec '{executable}' \"$@\"\n"
    repository_ctx.file("interpreter", text.format(executable = executable, packages = repository_ctx.path(packages), variable = variable))
    repository_ctx.file("BUILD.bazel", 'exports_files(["interpreter"])')

def all_runfiles(ctx, files, targets):
    """Returns the runfiles that hold some files, and those of some targets."""
    infos = [target[DefaultInfo] for target in targets]
    return ctx.runfiles(files, transitive_files = depset(transitive = [info.files for info in infos])).merge_all([info.default_runfiles for info in infos])

_SCRIPT = """#!/bin/sh
runfiles=${{RUNFILES_DIR:-$0.runfiles}}
IMPORTS="{imports}" exec "$runfiles/{workspace}/{interpreter}" "$runfiles/{workspace}/{main}" "$@"
"""

def script(ctx, main, runfiles, imports):
    """Makes an executable that runs a file with the interpreter among its runfiles.

    Args:
      ctx: The context of an executable rule.
      main: The File.
      runfiles: All that it needs.
      imports: More folders of packages, in the runfiles.

    Returns:
      A list of providers.
    """
    interpreter = [file for file in runfiles.files.to_list() if file.basename == "interpreter"][0]
    path = "".join(["$runfiles/{}:".format(folder) for folder in imports])
    executable = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(executable, _SCRIPT.format(imports = path, interpreter = interpreter.short_path, main = main.short_path, workspace = ctx.workspace_name))
    return [DefaultInfo(executable = executable, runfiles = runfiles)]
