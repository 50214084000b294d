"""Stand-in for rules_js: the providers that `pulumi_npm_package` takes and gives, and enough to run a component."""

# path: js/defs.bzl
# path: js/providers.bzl
# path: npm/defs.bzl
# path: npm/extensions.bzl
# path: npm/providers.bzl

load("//:stand_in.bzl", "RULES")

JsInfo = RULES.JsInfo
NpmPackageInfo = RULES.NpmPackageInfo
js_binary = RULES.js_binary
js_test = RULES.js_test
npm = RULES.npm
npm_link_package = RULES.npm_link_package
