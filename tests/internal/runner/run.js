// Runs compiled programs one after another, as the Automation API runs an inline one, to load the SDKs only once.
const fs = require("node:fs");
const path = require("node:path");
const { setTimeout } = require("node:timers/promises");
const { LanguageServer } = require("@pulumi/pulumi/automation/server");
const { RunRequest } = require("@pulumi/pulumi/proto/language_pb");
const { getStore } = require("@pulumi/pulumi/runtime/state");

function run(job) {
  const request = new RunRequest().setOrganization("organization").setProject(job.project).setStack("stack").setParallel(8);
  request.setMonitorAddress(job.monitor).setArgsList([job.monitor]).setConfigsecretkeysList(JSON.parse(job.secrets));
  for (const [key, value] of Object.entries(JSON.parse(job.config) ?? {})) {
    request.getConfigMap().set(key, value);
  }
  const program = async () => {
    getStore().settings.options.rootDirectory = job.rootDir;
    const exported = require(path.join(job.dir, "index.js"));
    return typeof exported === "function" ? exported() : exported;
  };
  process.chdir(job.workDir);
  return new Promise((finish) => {
    setTimeout(20000, "it never finished").then(finish);
    process.once("unhandledRejection", finish);
    new LanguageServer(program).run({ request }, finish);
  });
}

async function main() {
  process.on("unhandledRejection", () => {}); // A failed program may go on failing.
  for (const job of JSON.parse(fs.readFileSync("jobs.json", "utf8"))) {
    const failure = await run(job);
    fs.writeFileSync(path.join(job.dir, "failure.txt"), String(failure ?? ""));
    if (failure) {
      await setTimeout(1000); // Its other errors must not be taken for the next program's.
    }
  }
  process.exit(0);
}

main();
