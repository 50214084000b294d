"""What the libraries hand to each rule set."""

load("@aspect_rules_js//npm:providers.bzl", "NpmPackageInfo")
load("@rules_java//java/common:java_info.bzl", "JavaInfo")
load("@rules_python//python:py_info.bzl", "PyInfo")
load(":support.bzl", "GraphInfo", "expect")

def _python(target):
    trees = target[GraphInfo].attr.deps[0]
    return trees[PyInfo].imports.to_list(), [file.basename for file in trees[DefaultInfo].default_runfiles.files.to_list()]

def _npm(target):
    info = target[NpmPackageInfo]
    return info.package, info.src.short_path, [store.package for store in info.npm_package_store_infos.to_list()]

def _jars(target):
    return [file.basename for file in target[DefaultInfo].files.to_list()]

def _compiled_against(target):
    return [library.output_jar.basename for library in target[JavaInfo].deps[-1].deps if hasattr(library, "output_jar")]

# buildifier: disable=unnamed-macro
def library_tests():
    """Declares the tests."""
    for name, trees in {
        "cert_py": ["key.python.site_packages", "cert.python.site_packages"],
        "cert_wheel_py": ["key.python.site_packages", "cert_wheel.python.site_packages"],
    }.items():
        expect(name + "_follows_dependencies", "//libraries:" + name, _python, (["_main/" + tree for tree in trees], trees))
    expect("npm_links_core_and_deps", "//libraries:cert_linked_npm", _npm, ("@acme/cert", "libraries/cert_linked_npm", ["@pulumi/pulumi", "@acme/key"]))

    own = ["cert.java.pack.jar", "cert.java.pack-resources.jar"]
    expect("java_follows_dependencies", "//libraries:cert_java", _jars, ["key.java.pack.jar", "key.java.pack-resources.jar"] + own)
    expect("java_compiles_against_them", "//libraries:cert_java", _compiled_against, ["key.java.pack.jar", own[1]])
    expect("java_compiles_each_once", "//libraries:cert_shared_java", _jars, own)
