"""Stand-in for what `pulumi_java_library` calls. It compiles nothing, and no real library can reach it."""

load(":java_info.bzl", "JavaInfo")

def _compile(ctx, source_jars, output, deps, runtime_deps, **_kwargs):
    ctx.actions.symlink(output = output, target_file = source_jars[0])
    return JavaInfo(compile_jar = output, deps = deps + runtime_deps, output_jar = output)

java_common = struct(compile = _compile, merge = lambda libraries: JavaInfo(deps = libraries))
