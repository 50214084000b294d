const assert = require("node:assert/strict");
const test = require("node:test");
const disk = require("@pulumi/disk");
const pulumi = require("@pulumi/pulumi");
const website = require("@pulumi/website");

test("the page uses the stylesheet", async () => {
  const inputs = {};
  await pulumi.runtime.setMocks({
    newResource(args) {
      inputs[args.type] = args.inputs;
      return { id: args.name, state: args.inputs };
    },
    call: () => ({}),
  });
  const stylesheet = new disk.fs.File("style", { path: "style.css", content: "" });
  const page = new website.Page("home", { title: "Home", stylesheet });
  await new Promise((resolve) => page.urn.apply(resolve));

  assert.equal(inputs["disk:fs:File"].path, "style.css");
  assert.ok(inputs["website:index:Page"].stylesheet instanceof disk.fs.File);
});

test("the SDK knows its version", () => {
  assert.equal(require("@pulumi/website/utilities").getVersion(), "0.3.0");
});
