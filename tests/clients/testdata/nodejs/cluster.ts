import * as gcp from "@pulumi/gcp";
import * as pulumi from "@pulumi/pulumi";

async function main(): Promise<void> {
    await pulumi.runtime.setMocks({
        newResource(args: pulumi.runtime.MockResourceArgs): pulumi.runtime.MockResourceResult {
            console.log(JSON.stringify({ type: args.type, inputs: args.inputs }));
            return { id: args.name, state: args.inputs };
        },
        call: (): pulumi.runtime.MockCallResult => ({}),
    });
    new gcp.gkeonprem.BareMetalCluster("edge", {
        adminClusterMembership: "admin",
        bareMetalVersion: "1.30.0",
        location: "us-west1",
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
