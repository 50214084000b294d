// Runs compiled programs one after another, as the Automation API runs an inline one, to load the SDKs only once.
const fs = require("node:fs");
const path = require("node:path");
const { LanguageServer } = require("@pulumi/pulumi/automation/server");
const { RunRequest } = require("@pulumi/pulumi/proto/language_pb");

function run(job) {
  const request = new RunRequest().setProject("project").setStack("stack").setParallel(8).setMonitorAddress(job.monitor).setArgsList([job.monitor]);
  for (const [key, value] of Object.entries(JSON.parse(job.config))) {
    request.getConfigMap().set(key, value);
  }
  const program = async () => {
    const exported = require(path.join(job.dir, "index.js"));
    return typeof exported === "function" ? exported() : exported;
  };
  process.chdir(job.dir);
  return new Promise((finish) => {
    setTimeout(finish, 20000, "it never finished");
    process.once("unhandledRejection", finish);
    new LanguageServer(program).run({ request }, finish);
  });
}

async function main() {
  process.on("unhandledRejection", () => {}); // A failed program may go on failing.
  for (const job of JSON.parse(process.argv[2])) {
    fs.writeFileSync(path.join(job.dir, "failure.txt"), String((await run(job)) ?? ""));
  }
  process.exit(0);
}

main();
