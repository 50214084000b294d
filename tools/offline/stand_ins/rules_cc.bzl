"""Stand-in for rules_cc: there is no C toolchain, so Go is built without cgo."""

# path: cc/action_names.bzl
# path: cc/cc_library.bzl
# path: cc/common/cc_common.bzl
# path: cc/common/cc_info.bzl
# path: cc/defs.bzl
# path: cc/find_cc_toolchain.bzl

CPP_COMPILE_ACTION_NAME = None
CPP_LINK_DYNAMIC_LIBRARY_ACTION_NAME = None
CPP_LINK_EXECUTABLE_ACTION_NAME = None
CPP_LINK_STATIC_LIBRARY_ACTION_NAME = None
C_COMPILE_ACTION_NAME = None
OBJCPP_COMPILE_ACTION_NAME = None
OBJC_COMPILE_ACTION_NAME = None

CcInfo = provider("Never provided.", fields = [])
cc_common = struct()

def cc_library(name, **_kwargs):
    native.filegroup(name = name)

def find_cc_toolchain(_ctx, **_kwargs):
    return None
