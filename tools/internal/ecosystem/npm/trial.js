// Loads every module of the packages that the arguments name, and under mocks
// constructs each resource and calls each function.
const fs = require("node:fs");
const path = require("node:path");
const pulumi = require("@pulumi/pulumi");

const counts = { modules: 0, resources: 0, functions: 0 };

function* modulesUnder(dir) {
  for (const entry of fs.readdirSync(dir, { withFileTypes: true })) {
    if (entry.isDirectory() && entry.name !== "node_modules") {
      yield* modulesUnder(path.join(dir, entry.name));
    } else if (entry.name.endsWith(".js")) {
      yield path.join(dir, entry.name);
    }
  }
}

// The empty objects below lack their own required members, on which a type's defaults would stumble.
function forgiveMissingObjects(namespace) {
  for (const [name, member] of Object.entries(namespace)) {
    if (typeof member === "object") {
      forgiveMissingObjects(member);
    } else if (name.endsWith("ProvideDefaults")) {
      namespace[name] = (value) => member(value ?? {});
    }
  }
}

// Gives a required input an empty object, which passes for any type.
async function construct(Resource) {
  const args = {};
  for (const [, name] of Resource.toString().matchAll(/Missing required property '(.*)'/g)) {
    args[name] = {};
  }
  await new Resource(`resource${counts.resources++}`, args).urn.promise();
}

// Every argument is there and is empty, so that defaults are applied.
async function call(invoke) {
  const args = {};
  for (const [, name] of invoke.toString().matchAll(/args\.(\w+)/g)) {
    args[name] = {};
  }
  counts.functions++;
  const result = invoke(...(/^function \S+\(args\b/.test(invoke.toString()) ? [args] : []));
  await (pulumi.Output.isInstance(result) ? result.promise() : result);
}

async function tryModule(file, tried) {
  counts.modules++;
  for (const value of Object.values(require(file))) {
    if (typeof value !== "function" || tried.has(value)) {
      continue;
    }
    tried.add(value);
    const source = value.toString();
    // Only what the generator wrote: the user's own code may need real arguments.
    if (source.startsWith("class ") && source.includes("utilities.resourceOptsDefaults()") && value.__pulumiType) {
      await construct(value);
    } else if (/^function.*utilities\.resourceOptsDefaults\(\).*return \S*pulumi\.runtime\.invoke/s.test(source)) {
      await call(value);
    }
  }
}

async function main() {
  const mocks = { newResource: (args) => ({ id: args.name, state: {} }), call: () => ({}) };
  await pulumi.runtime.setMocks(mocks, "project", "stack", false);
  pulumi.log.warn = async () => {}; // Of each deprecated member.
  for (const name of process.argv.slice(2)) {
    let file = name;
    try {
      const tried = new Set();
      require(name);
      const inputs = path.resolve("node_modules", name, "types", "input.js");
      forgiveMissingObjects(fs.existsSync(inputs) ? require(inputs) : {});
      for (file of modulesUnder(path.resolve("node_modules", name))) {
        await tryModule(file, tried);
      }
    } catch (error) {
      console.error(`${name}: ${path.basename(file)}: ${String(error.stack).split("\n").slice(0, 6).join("\n")}`);
      process.exitCode = 1;
    }
  }
  if (process.exitCode) {
    return;
  }
  const core = require("@pulumi/pulumi/package.json").version;
  console.log(`${counts.modules} modules, ${counts.resources} resources and ${counts.functions} functions work on @pulumi/pulumi ${core}`);
}

main();
