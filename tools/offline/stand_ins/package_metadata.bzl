"""Stand-in for package_metadata: records nothing."""

# path: providers/package_metadata_info.bzl
# path: rules/package_metadata.bzl

PackageMetadataInfo = provider("Never provided.", fields = [])

def package_metadata(name, visibility = None, **_kwargs):
    # Without applicable_licenses, the target would be its own metadata: a cycle.
    native.filegroup(name = name, applicable_licenses = [], visibility = visibility)
