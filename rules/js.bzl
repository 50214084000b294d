"""Generated Node.js SDKs as rules_js packages. Unlike `defs.bzl`, this file loads your rules_js."""

load("//rules/private/library:npm_package.bzl", _pulumi_npm_package = "pulumi_npm_package")

pulumi_npm_package = _pulumi_npm_package
