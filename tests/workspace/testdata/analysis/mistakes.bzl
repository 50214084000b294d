"""Mistakes in BUILD files are explained."""

load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_program", "pulumi_schema", "pulumi_sdk", "pulumi_sdk_test")
load("@rules_pulumi_codegen//rules:java.bzl", "pulumi_java_library")
load(":support.bzl", "expect_failure")

# buildifier: disable=unnamed-macro
def mistake_tests():
    """Declares the tests."""
    src = "//:key.json"
    expect_failure("no_source", pulumi_schema, "exactly one of src and provider")
    expect_failure("no_shards", pulumi_schema, "shards must be at least 1", src = src, shards = 0)
    expect_failure("volatile_key", pulumi_schema, "must start with STABLE_", src = src, version_key = "VERSION")
    expect_failure("env_without_provider", pulumi_schema, "env is only for a provider", src = src, env = {"A": "b"})
    expect_failure("too_much_memory", pulumi_schema, "memory_gb must be from 0 to 64, not 65", src = src, memory_gb = 65)
    expect_failure("unknown_language", pulumi_sdk, 'unknown language "rust"', schema = "//:key_schema", languages = ["rust"])

    lacks = "needs its local dependency {} in go, but that has only python".format(Label("//:cert_wheel"))
    expect_failure("sdk_dependency_lacks_language", pulumi_sdk, lacks, schema = "//:key_schema", languages = ["go"], local_dependencies = ["//:cert_wheel"])
    expect_failure("program_dependency_lacks_language", pulumi_program, lacks, srcs = [src], language = "go", local_dependencies = ["//:cert_wheel"])
    expect_failure("sdk_dependency_is_a_schema", pulumi_sdk, "give its pulumi_sdk", schema = "//:cert_schema", local_dependencies = ["//:key_schema"])
    expect_failure("program_dependency_is_a_schema", pulumi_program, "give its pulumi_sdk", srcs = [src], language = "go", local_dependencies = ["//:key_schema"])
    expect_failure("language_is_no_runtime", pulumi_program, "Pulumi calls it nodejs", srcs = [src], language = "typescript", local_dependencies = ["//:cert_wheel"])
    expect_failure("terraform_sdk_is_unpublished", pulumi_program, "list that in local_dependencies", srcs = ["main.pp"], language = "nodejs", deps = ["//:garden_provider"])
    expect_failure("tested_sdk_lacks_language", pulumi_sdk_test, 'languages lists "java", but', sdk = "//:cert_wheel", languages = ["java"])
    expect_failure("library_lacks_language", pulumi_java_library, "has no java SDK, only python", sdk = "//:cert_wheel", core = "//libraries:java_core")
