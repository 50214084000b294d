"""Stand-in for rules_js: the providers that `pulumi_npm_package` takes and gives, and no package."""

# path: js/defs.bzl
# path: js/providers.bzl
# path: npm/defs.bzl
# path: npm/extensions.bzl
# path: npm/providers.bzl

# buildifier: disable=canonical-repository
load("@@platforms//:absent.bzl", "absent", "absent_repository", "absent_test")

JsInfo = provider("What a link holds.", fields = ["npm_package_store_infos"])
NpmPackageInfo = provider("A package to link.", fields = ["npm_package_store_infos", "package", "src", "version"])

js_test = absent_test
npm_link_package = absent

npm = module_extension(
    implementation = lambda _ctx: absent_repository(name = "npm", defs = 'npm_link_all_packages = lambda name: absent(name + "/@pulumi/pulumi")', targets = {".": []}),
    tag_classes = {"npm_translate_lock": tag_class({"name": attr.string(), "pnpm_lock": attr.label()})},
)
