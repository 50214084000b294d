// Uses each member that round.json lists, and reports what it reads. The arguments name the packages.
const fs = require("node:fs");
const path = require("node:path");
const pulumi = require("@pulumi/pulumi");

const round = JSON.parse(fs.readFileSync("round.json", "utf8"));
const classes = new Map();
const plainFunctions = new Map();
const outputFunctions = new Map();
const configs = new Map();

// Members are known by the tokens in their code, so that no rule on names is repeated here.
function index(file) {
  const exported = require(file);
  const config = path.basename(file) === "vars.js" && /new pulumi\.Config\("(.*)"\)/.exec(fs.readFileSync(file, "utf8"));
  if (config) {
    configs.set(config[1], exported);
    return;
  }
  for (const value of Object.values(exported).filter((value) => typeof value === "function")) {
    const [, form, token] = /^function.*?pulumi\.runtime\.invoke(\w*)\)?\("(.*?)"/s.exec(value.toString()) ?? [];
    if (token) {
      (form.endsWith("Output") ? outputFunctions : plainFunctions).set(token, value);
    } else if (Object.hasOwn(value, "__pulumiType")) {
      const prefix = value.prototype instanceof pulumi.ProviderResource ? "pulumi:providers:" : "";
      classes.set(prefix + value.__pulumiType, value);
    }
  }
}

function existing(token) {
  const urn = `urn:pulumi:stack::project::${token}::other`;
  const Resource = classes.get(token);
  return Resource ? new Resource("other", undefined, { urn }) : new pulumi.CustomResource(token, "other", {}, { urn });
}

function mapValues(object, edit) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, edit(value)]));
}

function build({ kind, value }) {
  const builders = {
    list: () => value.map(build),
    map: () => mapValues(value, build),
    object: () => mapValues(value, build),
    asset: () => new pulumi.asset.StringAsset(value),
    archive: () => new pulumi.asset.RemoteArchive(value),
    resource: () => existing(value),
    output: () => pulumi.output(build(value)),
    secret: () => pulumi.secret(build(value)),
  };
  return kind in builders ? builders[kind]() : value;
}

async function read(pending) {
  const value = await (pulumi.Output.isInstance(pending) ? pending.promise() : pending);
  if (pulumi.Resource.isInstance(value)) {
    return "$resource";
  } else if (pulumi.asset.Asset.isInstance(value)) {
    return { $asset: await value.text };
  } else if (pulumi.asset.Archive.isInstance(value)) {
    return { $archive: await value.uri };
  } else if (Array.isArray(value)) {
    return Promise.all(value.map(read));
  } else if (typeof value === "object" && value !== null) {
    return Object.fromEntries(await Promise.all(Object.entries(value).map(async ([key, item]) => [key, await read(item)])));
  }
  return value;
}

function found(member) {
  if (member === undefined) {
    throw new Error("the SDK does not have it");
  }
  return member;
}

// A program leaves out arguments that it has no use for.
function argumentsOf(use) {
  return Object.keys(use.inputs.value).length > 0 ? build(use.inputs) : undefined;
}

async function readOutputs(resource, names) {
  await resource.urn.promise();
  const report = { value: {}, secrets: [] };
  for (const name of names) {
    report.value[name] = await read(resource[name]);
    if (await resource[name]?.isSecret) {
      report.secrets.push(name);
    }
  }
  return report;
}

const kinds = {
  async resource(use) {
    return readOutputs(new (found(classes.get(use.token)))("used", argumentsOf(use)), use.outputs);
  },
  async get(use) {
    return readOutputs(found(classes.get(use.token)).get("found", "id", argumentsOf(use)), use.outputs);
  },
  async function(use) {
    const forms = [plainFunctions.get(use.token), outputFunctions.get(use.token)];
    const call = found((round.isPlain ? forms : forms.reverse()).find(Boolean));
    const args = argumentsOf(use);
    return { value: await read(use.positions ? call(...use.positions.map((name) => args?.[name])) : call(args)) };
  },
  async method(use) {
    const self = existing(use.self);
    const methods = Object.values(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(self))).map(({ value }) => value);
    const method = found(methods.find((code) => code !== self.constructor && String(code).includes(`"${use.token}"`)));
    const value = await read(method.call(self, argumentsOf(use)));
    await pulumi.runtime.waitForRPCs(); // A method without a result gives nothing to wait for.
    return { value };
  },
  async config(use) {
    const getters = Object.values(Object.getOwnPropertyDescriptors(found(configs.get(use.package)))).map(({ get }) => get);
    const key = JSON.stringify(use.token.slice(use.package.length + 1));
    return { value: found(getters.find((get) => /__config\.\w+\((".*?")\)/.exec(String(get))?.[1] === key))() };
  },
};

async function main() {
  const { PULUMI_MONITOR: address, PULUMI_PROJECT: project, PULUMI_STACK: stack } = process.env;
  pulumi.runtime.resetOptions(project, stack, 64, address, address, false, "organization");
  await pulumi.runtime.awaitFeatureSupport();
  for (const name of process.argv.slice(2)) {
    const root = path.resolve("node_modules", name);
    require(root);
    const files = fs.readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".js") && !file.includes("node_modules"));
    for (const file of files.filter((file) => path.basename(file) !== "index.js")) {
      index(path.join(root, file));
    }
  }
  let fail;
  process.on("unhandledRejection", (error) => fail(error));
  for (const use of round.uses) {
    const report = await new Promise((resolve, reject) => {
      const timer = setTimeout(reject, 20000, "it never finishes");
      fail = reject;
      kinds[use.kind](use)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    }).catch((error) => ({ error: String(error).split("\n")[0] }));
    fs.appendFileSync("reports.json", `${JSON.stringify(report)}\n`);
  }
  process.exit(0);
}

main();
