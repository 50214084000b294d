import json

import pulumi
from pulumi_gcp import gkeonprem, region_from_zone_output


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict]:
        print(json.dumps({"type": args.typ, "inputs": args.inputs}))
        return args.name, args.inputs

    def call(self, args: pulumi.runtime.MockCallArgs) -> tuple[dict, list]:
        assert args.token == "gcp:index/regionFromZone:regionFromZone"
        return {"result": args.args["zone"].removesuffix("-b")}, []


@pulumi.runtime.test
def main() -> pulumi.Output[str]:
    return gkeonprem.BareMetalCluster(
        "edge",
        admin_cluster_membership="admin",
        bare_metal_version="1.30.0",
        location=region_from_zone_output("us-west1-b"),
        control_plane={"control_plane_node_pool_config": {"node_pool_config": {"node_configs": [{"node_ip": "192.0.2.1"}]}}},
        load_balancer={
            "port_config": {"control_plane_load_balancer_port": 443},
            "vip_config": {"control_plane_vip": "192.0.2.2", "ingress_vip": "192.0.2.3"},
        },
        network_config=gkeonprem.BareMetalClusterNetworkConfigArgs(advanced_networking=True),
        storage={
            "lvp_node_mounts_config": {"path": "/disks", "storage_class": "disks"},
            "lvp_share_config": {"lvp_config": {"path": "/share", "storage_class": "share"}},
        },
    ).urn


pulumi.runtime.set_mocks(Mocks())
main()
