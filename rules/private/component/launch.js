// Starts the component in the folder beside this file, on the links in the node_modules beside that.
const Module = require("node:module");
const path = require("node:path");

// The core SDK looks for TypeScript from its own place, where it is no dependency.
process.env.NODE_PATH = [path.join(__dirname, "node_modules"), process.env.NODE_PATH].filter(Boolean).join(path.delimiter);
Module._initPaths();

process.argv.splice(2, 0, path.join(__dirname, "src"));
require("@pulumi/pulumi/cmd/run-plugin");
