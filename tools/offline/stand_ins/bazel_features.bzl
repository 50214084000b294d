"""Stand-in for bazel_features: answers that hold for both Bazel 7.7 and 9."""

# path: features.bzl

bazel_features = struct(
    external_deps = struct(
        extension_metadata_has_reproducible = True,
        # buildifier: disable=canonical-repository
        is_bzlmod_enabled = str(Label("//:features")).startswith("@@"),
    ),
    proto = struct(starlark_proto_info = False),
    rules = struct(instrumented_files_info_has_baseline_coverage_files = False),
)
