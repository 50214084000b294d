const pulumi = require("@pulumi/pulumi");
const disk = require("@pulumi/disk");
const website = require("@pulumi/website");

async function main() {
  console.log(require("@pulumi/disk/utilities").getVersion());
  await pulumi.runtime.setMocks({
    newResource({ type, name, inputs }) {
      console.log(type);
      return { id: name, state: inputs };
    },
    call: () => ({}),
  });
  const stylesheet = new disk.fs.File("style", { path: "style.css", content: "" });
  new website.Page("home", { title: "Home", stylesheet });
}

main();
