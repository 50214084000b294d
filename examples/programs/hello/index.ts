import * as pulumi from "@pulumi/pulumi";

const audience = new pulumi.Config().get("audience") ?? "world";

export const greeting = `Hello, ${audience}`;
