"""The toolchain rules."""

def _pulumi_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(tool = ctx.attr.tool[DefaultInfo].files_to_run)]

pulumi_toolchain = rule(
    implementation = _pulumi_toolchain_impl,
    doc = "Supplies the tool that every action runs, for `//rules:toolchain_type`.",
    attrs = {
        "tool": attr.label(
            doc = "`//tools/cmd/codegen`, built from the same commit as the rules: its command line is private.",
            allow_files = True,
            cfg = "exec",
            executable = True,
            mandatory = True,
        ),
    },
)

def _pulumi_typescript_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(
        compiler = ctx.file.compiler,
        files = depset([ctx.file.compiler] + ctx.files.libraries),
    )]

pulumi_typescript_toolchain = rule(
    implementation = _pulumi_typescript_toolchain_impl,
    doc = "Supplies the compiler that packs Node.js SDKs, for `//rules:typescript_toolchain_type`.",
    attrs = {
        "compiler": attr.label(
            doc = "The native `tsc` of TypeScript 7.",
            allow_single_file = True,
            cfg = "exec",
            mandatory = True,
        ),
        "libraries": attr.label_list(
            doc = "The `lib.*.d.ts` files that sit beside the compiler.",
            allow_files = [".d.ts"],
            cfg = "exec",
        ),
    },
)

def _pulumi_java_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(
        classpath = depset(ctx.files.classpath),
        compiler = ctx.file.compiler,
        files = depset([ctx.file.compiler] + ctx.files.javadoc + ctx.files.jdk),
        javadoc = ctx.file.javadoc,
    )]

pulumi_java_toolchain = rule(
    implementation = _pulumi_java_toolchain_impl,
    doc = "Supplies the compiler that puts classes into the Java artifacts, for `//rules:java_toolchain_type`.",
    attrs = {
        "classpath": attr.label_list(
            doc = "The jars to compile against: the core SDK, and whatever else the SDKs import.",
            allow_files = [".jar"],
        ),
        "compiler": attr.label(
            doc = "The `javac` of a JDK, 11 or later.",
            allow_single_file = True,
            cfg = "exec",
            mandatory = True,
        ),
        "javadoc": attr.label(
            doc = "The same JDK's `javadoc`. Without it a release holds no javadoc jar.",
            allow_single_file = True,
            cfg = "exec",
        ),
        "jdk": attr.label_list(doc = "The JDK's other files.", allow_files = True, cfg = "exec"),
    },
)

def _pulumi_dotnet_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(
        compiler = ctx.file.compiler,
        files = depset([ctx.file.compiler, ctx.file.dotnet] + ctx.files.sdk),
        references = depset(ctx.files.references),
        runtime = ctx.file.dotnet,
    )]

pulumi_dotnet_toolchain = rule(
    implementation = _pulumi_dotnet_toolchain_impl,
    doc = "Supplies the compiler that puts assemblies into NuGet packages, for `//rules:dotnet_toolchain_type`.",
    attrs = {
        "compiler": attr.label(doc = "The `csc.dll` of a .NET SDK, 6 or later.", allow_single_file = True, cfg = "exec", mandatory = True),
        "dotnet": attr.label(doc = "The `dotnet` executable that runs it.", allow_single_file = True, cfg = "exec", mandatory = True),
        "references": attr.label_list(
            doc = "What to compile against: the framework's reference assemblies, the core SDK, and whatever else the SDKs use.",
            allow_files = [".dll", ".nupkg"],
        ),
        "sdk": attr.label_list(doc = "The other files of the compiler and of its runtime.", allow_files = True, cfg = "exec"),
    },
)
