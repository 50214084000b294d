"""Stand-in for apple_support: there is no Xcode."""

# path: xcode/xcode_config.bzl

def xcode_config(name, **_kwargs):
    native.filegroup(name = name)
