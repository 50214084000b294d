"""Compiles and documents a Java SDK, in a workspace that has opted in with a Java toolchain."""

load("//rules/private/common:actions.bzl", "new_args", "run_tool")
load("//rules/private/common:exec_groups.bzl", "COMPILER_MB", "heavy_toolchain")

_JAVA_TOOLCHAIN_TYPE = Label("//rules:java_toolchain_type")

OPTIONAL_JAVA_TOOLCHAIN = config_common.toolchain_type(_JAVA_TOOLCHAIN_TYPE, mandatory = False)

def _run(ctx, args, mnemonic, progress_message, sources, parts, more_inputs, dependencies, output):
    java = heavy_toolchain(ctx, _JAVA_TOOLCHAIN_TYPE)
    args.add_all(parts, before_each = "--part")
    args.add_all(dependencies, before_each = "--dependency", expand_directories = False)
    args.add_all(java.classpath, before_each = "--classpath")
    args.add_all("--out", [output], expand_directories = False)
    run_tool(
        ctx,
        mnemonic = mnemonic,
        progress_message = progress_message,
        args = args,
        # The check goes first, since its message names the member at fault.
        inputs = depset(parts + sources.checked + more_inputs + dependencies, transitive = [java.classpath]),
        outputs = [output],
        tools = [java.files],
        memory_mb = COMPILER_MB,
    )

def _root_code(ctx, sources):
    code = ctx.actions.declare_file(ctx.label.name + ".classes/root_code.zip")
    args = new_args(ctx, "java-unit")
    args.add("--part", sources.parts[0])
    args.add("--out", code)
    run_tool(
        ctx,
        mnemonic = "PulumiSelectCode",
        progress_message = "Selecting the code of %{label}",
        args = args,
        inputs = sources.parts[:1],
        outputs = [code],
    )
    return code

def compile_java(ctx, sources, dependencies):
    """Compiles in units, so that an edit recompiles little and a new version nothing.

    Args:
      ctx: The context of a rule that has OPTIONAL_JAVA_TOOLCHAIN among its toolchains.
      sources: The SdkPartsInfo.
      dependencies: The pack directories of the transitive local dependencies, as a list.

    Returns:
      A list of zips of class files, which is empty without a toolchain.
    """
    java = heavy_toolchain(ctx, _JAVA_TOOLCHAIN_TYPE)
    if not java:
        return []
    root, others = [_root_code(ctx, sources)] + sources.body, sources.parts[1 + len(sources.body):]

    # Each unit with what it may refer to, which for the root's extra files is anything.
    outputs, units = [], [(root, others)] + [(unit, root) for unit in sources.units]
    if sources.replaces_code:
        units = [(root + others, [])]  # A replacement is in the root, wherever the file that it replaces is.
    for i, (unit, siblings) in enumerate(units):
        classes = ctx.actions.declare_file("{}.classes/{}.zip".format(ctx.label.name, i))
        args = new_args(ctx, "javac")
        args.add("--compiler", java.compiler)
        args.add("--label", ctx.label)
        args.add_all(siblings, before_each = "--sibling")
        _run(ctx, args, "PulumiJavac", "Compiling %{{label}}, part {} of {}".format(i + 1, len(units)), sources, unit, siblings, dependencies, classes)
        outputs.append(classes)
    return outputs

def document_java(ctx, sources, dependencies):
    """Declares the javadoc jar, which only a release asks for.

    Args:
      ctx: As for `compile_java`.
      sources: The same.
      dependencies: The same.

    Returns:
      A directory that is laid out like the pack, or None if there is no javadoc to run.
    """
    java = heavy_toolchain(ctx, _JAVA_TOOLCHAIN_TYPE)

    # Another rule's toolchain may lack the field.
    if not getattr(java, "javadoc", None):
        return None
    directory = ctx.actions.declare_directory(ctx.label.name + ".javadoc")
    args = new_args(ctx, "javadoc")
    args.add("--compiler", java.javadoc)
    args.add("--sdk", sources.description)
    _run(ctx, args, "PulumiJavadoc", "Documenting %{label}", sources, sources.parts, [sources.description], dependencies, directory)
    return directory
