package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"strings"

	"example.com/clock/sdk/go/clock/extras"
	"github.com/pulumi/pulumi-gcp/sdk/v9/go/gcp"
	"github.com/pulumi/pulumi-gcp/sdk/v9/go/gcp/gkeonprem"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type mocks struct{}

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	registered := map[string]any{"type": args.TypeToken, "inputs": args.Inputs.Mappable()}
	return args.Name, args.Inputs, json.NewEncoder(os.Stdout).Encode(registered)
}

func (mocks) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	if args.Token != "gcp:index/regionFromZone:regionFromZone" {
		return nil, errors.New(args.Token)
	}
	return resource.PropertyMap{"result": resource.NewProperty(strings.TrimSuffix(args.Args["zone"].StringValue(), "-b"))}, nil
}

func cluster(ctx *pulumi.Context) error {
	region, err := gcp.RegionFromZone(ctx, "us-west1-b")
	if err != nil {
		return err
	}
	_, err = gkeonprem.NewBareMetalCluster(ctx, "edge", &gkeonprem.BareMetalClusterArgs{
		AdminClusterMembership: pulumi.String("admin"),
		BareMetalVersion:       pulumi.String("1.30.0"),
		Location:               pulumi.String(region),
		ControlPlane: gkeonprem.BareMetalClusterControlPlaneArgs{
			ControlPlaneNodePoolConfig: gkeonprem.BareMetalClusterControlPlaneControlPlaneNodePoolConfigArgs{
				NodePoolConfig: gkeonprem.BareMetalClusterControlPlaneControlPlaneNodePoolConfigNodePoolConfigArgs{
					NodeConfigs: gkeonprem.BareMetalClusterControlPlaneControlPlaneNodePoolConfigNodePoolConfigNodeConfigArray{
						gkeonprem.BareMetalClusterControlPlaneControlPlaneNodePoolConfigNodePoolConfigNodeConfigArgs{NodeIp: pulumi.String("192.0.2.1")},
					},
				},
			},
		},
		LoadBalancer: gkeonprem.BareMetalClusterLoadBalancerArgs{
			PortConfig: gkeonprem.BareMetalClusterLoadBalancerPortConfigArgs{ControlPlaneLoadBalancerPort: pulumi.Int(443)},
			VipConfig:  gkeonprem.BareMetalClusterLoadBalancerVipConfigArgs{ControlPlaneVip: pulumi.String("192.0.2.2"), IngressVip: pulumi.String("192.0.2.3")},
		},
		NetworkConfig: gkeonprem.BareMetalClusterNetworkConfigArgs{AdvancedNetworking: pulumi.Bool(true)},
		Storage: gkeonprem.BareMetalClusterStorageArgs{
			LvpNodeMountsConfig: gkeonprem.BareMetalClusterStorageLvpNodeMountsConfigArgs{Path: pulumi.String("/disks"), StorageClass: pulumi.String("disks")},
			LvpShareConfig: gkeonprem.BareMetalClusterStorageLvpShareConfigArgs{
				LvpConfig: gkeonprem.BareMetalClusterStorageLvpShareConfigLvpConfigArgs{Path: pulumi.String("/share"), StorageClass: pulumi.String("share")},
			},
		},
	})
	return err
}

func main() {
	if len(os.Args) > 1 {
		os.Stdout.WriteString(extras.Chime())
	} else if err := pulumi.RunErr(cluster, pulumi.WithMocks("project", "stack", mocks{})); err != nil {
		log.Fatal(err)
	}
}
