"""What the rule sets themselves would supply: a core SDK's targets."""

load("@aspect_rules_js//js:providers.bzl", "JsInfo")
load("@rules_java//java/common:java_info.bzl", "JavaInfo")

link = rule(
    implementation = lambda ctx: [JsInfo(npm_package_store_infos = depset([struct(package = ctx.attr.package)]))],
    attrs = {"package": attr.string()},
)

jar = rule(implementation = lambda _ctx: [JavaInfo()])
