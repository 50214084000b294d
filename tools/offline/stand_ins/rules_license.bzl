"""Stand-in for rules_license: records nothing."""

# path: rules/license.bzl
# path: rules/package_info.bzl

def license(name, visibility = None, **_kwargs):
    # Without applicable_licenses, the target would be its own metadata: a cycle.
    native.filegroup(name = name, applicable_licenses = [], visibility = visibility)

package_info = license
