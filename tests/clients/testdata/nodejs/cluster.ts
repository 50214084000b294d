import * as gcp from "@pulumi/gcp";
import * as pulumi from "@pulumi/pulumi";

async function main(): Promise<void> {
    await pulumi.runtime.setMocks({
        newResource(args: pulumi.runtime.MockResourceArgs): pulumi.runtime.MockResourceResult {
            console.log(JSON.stringify({ type: args.type, inputs: args.inputs }));
            return { id: args.name, state: args.inputs };
        },
        call(args: pulumi.runtime.MockCallArgs): pulumi.runtime.MockCallResult {
            const known = args.token === "gcp:index/regionFromZone:regionFromZone";
            return known ? { result: args.inputs.zone.replace(/-b$/, "") } : {};
        },
    });
    new gcp.gkeonprem.BareMetalCluster("edge", {
        adminClusterMembership: "admin",
        bareMetalVersion: "1.30.0",
        location: await gcp.regionFromZone("us-west1-b"),
        controlPlane: { controlPlaneNodePoolConfig: { nodePoolConfig: { nodeConfigs: [{ nodeIp: "192.0.2.1" }] } } },
        loadBalancer: {
            portConfig: { controlPlaneLoadBalancerPort: 443 },
            vipConfig: { controlPlaneVip: "192.0.2.2", ingressVip: "192.0.2.3" },
        },
        networkConfig: { advancedNetworking: true },
        storage: {
            lvpNodeMountsConfig: { path: "/disks", storageClass: "disks" },
            lvpShareConfig: { lvpConfig: { path: "/share", storageClass: "share" } },
        },
    });
}

void main();
