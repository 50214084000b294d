"""Generated Node.js SDKs as rules_js packages, and components in TypeScript. Unlike `defs.bzl`, this file loads your rules_js."""

load("//rules/private/component:js_component.bzl", _pulumi_js_component = "pulumi_js_component")
load("//rules/private/library:npm_package.bzl", _pulumi_npm_package = "pulumi_npm_package")

pulumi_js_component = _pulumi_js_component
pulumi_npm_package = _pulumi_npm_package
