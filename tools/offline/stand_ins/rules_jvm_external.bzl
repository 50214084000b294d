"""Stand-in for rules_jvm_external: no artifact."""

# path: extensions.bzl

# buildifier: disable=canonical-repository
load("@@platforms//:absent.bzl", "absent_repository")

maven = module_extension(
    implementation = lambda _ctx: absent_repository(name = "maven", targets = {".": ["com_pulumi_pulumi"]}),
    tag_classes = {"install": tag_class({"artifacts": attr.string_list()})},
)
