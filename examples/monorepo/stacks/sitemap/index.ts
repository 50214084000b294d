// A stack in TypeScript that uses the same component, and reads the output of the stack in Go.
import * as pages from "@pulumi/pages";
import * as pulumi from "@pulumi/pulumi";

const home = new pulumi.StackReference(`${pulumi.getOrganization()}/home/${pulumi.getStack()}`);

export const title = pulumi.interpolate`Start at ${home.getOutput("page")}`;
export const page = new pages.Page("sitemap", { title }).path;
