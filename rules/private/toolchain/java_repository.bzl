"""Gathers a JDK and the jars that generated Java compiles against."""

load("//rules/private/common:fetch.bzl", "file_url", "run_client")

# What the POM of every generated SDK depends on.
_PINNED_ARTIFACTS = {
    "com.google.code.findbugs:jsr305:3.0.2": "sha256-dmrSoHg/JoeWLIrXTO7MOKKLn3Ki0IXuQ4t4E+ko0Mc=",
    "com.google.code.gson:gson:2.8.9": "sha256-05mSkYVd5JXJTHQ3YbirUXbP6r4oGlqw2OjUUyb9cD4=",
    "com.pulumi:pulumi:1.0.0": "sha256-cTBNTpp6MvyuXL2X7hKI6jIAWjOb0p0tqISASKz7gec=",
}

JAVA_ATTRS = {
    "artifacts": attr.string_dict(
        doc = """More jars to compile against: `group:artifact:version` to integrity, such as `sha256-...`. If an integrity is empty, the
fetch fails and prints the value to add. Their own dependencies are not followed. Another version of a pinned jar replaces it.""",
    ),
    "javac": attr.label(
        doc = """`bin/javac` of a JDK, 11 or later, in a repository that you pin by checksum.
The default is this machine's JDK: that of `JAVA_HOME`, or else of the `javac` on `PATH`.""",
    ),
    "javadoc": attr.bool(doc = "Whether a release holds a javadoc jar, which Maven Central asks for.", default = True),
    "urls": attr.string_list(doc = "Base URLs of Maven repositories to download the jars from, in place of running `mvn`."),
}

_BUILD = """\
load({toolchain_bzl}, "pulumi_java_toolchain")

pulumi_java_toolchain(
    name = "toolchain",
    classpath = {classpath},
    compiler = "jdk/bin/{javac}",
    javadoc = {javadoc},
    jdk = glob(["jdk/**"]),
    visibility = ["//visibility:public"],
)
"""

_POM = """\
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>fetch</groupId>
  <artifactId>fetch</artifactId>
  <version>1</version>
  <build><plugins><plugin>
    <artifactId>maven-dependency-plugin</artifactId>
    <version>3.8.1</version>
    <configuration><artifactItems>{}</artifactItems></configuration>
  </plugin></plugins></build>
</project>
"""

_POM_ITEM = """
<artifactItem>
  <groupId>{group}</groupId><artifactId>{artifact}</artifactId><version>{version}</version>
  <outputDirectory>{directory}</outputDirectory>
</artifactItem>"""

def _jars(artifacts):
    jars = {}
    for coordinates, integrity in _PINNED_ARTIFACTS.items() + artifacts.items():
        fields = coordinates.split(":")
        if len(fields) != 3 or not all(fields) or [c for c in coordinates.elems() if not c.isalnum() and c not in ":._+-"]:
            fail("`artifacts` must map group:artifact:version to an integrity, but has the key {}".format(repr(coordinates)))
        group, artifact, version = fields
        directory = "/".join(group.split(".") + [artifact, version])
        jars[(group, artifact)] = struct(
            coordinates = coordinates,
            integrity = integrity,
            path = "{}/{}-{}.jar".format(directory, artifact, version),
            pom_item = _POM_ITEM.format(group = group, artifact = artifact, version = version, directory = directory),
        )
    return jars.values()

def _fetch_with_maven(repository_ctx, jars):
    """Returns the URL of a folder that holds the jars, laid out as a Maven repository."""
    repository_ctx.file("mvn/pom.xml", _POM.format("".join([jar.pom_item for jar in jars])))
    run_client(repository_ctx, "mvn", ["--batch-mode", "--quiet", "dependency:copy"], "give `urls` for the Java toolchain", directory = "mvn")
    return file_url(repository_ctx.path("mvn"))

def _find_javac(repository_ctx):
    if repository_ctx.attr.javac:
        return repository_ctx.path(repository_ctx.attr.javac)
    name = "javac.exe" if repository_ctx.os.name.startswith("windows") else "javac"
    home = repository_ctx.getenv("JAVA_HOME")
    javac = repository_ctx.path(home).get_child("bin", name) if home else repository_ctx.which(name)
    if not javac or not javac.exists or not javac.realpath.dirname.dirname.get_child("lib", "modules").exists:
        fail("Found no JDK for the Java toolchain: set JAVA_HOME to one of version 11 or later, or give `javac`")
    return javac.realpath

def _java_repository_impl(repository_ctx):
    # The JDK's files become inputs, so a cache never mixes the classes of two JDKs.
    javac = _find_javac(repository_ctx)
    for folder in javac.dirname.dirname.readdir():
        if folder.basename in ["bin", "conf", "legal", "lib"]:
            repository_ctx.symlink(folder, "jdk/" + folder.basename)
    javadoc = javac.basename.replace("javac", "javadoc")

    jars = _jars(repository_ctx.attr.artifacts)
    bases = repository_ctx.attr.urls or [_fetch_with_maven(repository_ctx, jars)]
    for jar in jars:
        fetched = repository_ctx.download(
            url = [base.rstrip("/") + "/" + jar.path for base in bases],
            integrity = jar.integrity,
            output = "jars/" + jar.path,
        )
        if not jar.integrity:
            fail('A jar is not pinned. Write in the artifacts of pulumi.java: "{}": "{}"'.format(jar.coordinates, fetched.integrity))
    repository_ctx.delete("mvn")
    repository_ctx.file("BUILD.bazel", _BUILD.format(
        classpath = repr(["jars/" + jar.path for jar in jars]),
        javac = javac.basename,
        javadoc = repr("jdk/bin/" + javadoc if repository_ctx.attr.javadoc and javac.dirname.get_child(javadoc).exists else None),
        toolchain_bzl = repr(str(Label("//rules:toolchain.bzl"))),
    ))

java_repository = repository_rule(implementation = _java_repository_impl, attrs = JAVA_ATTRS, configure = True)
