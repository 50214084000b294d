package provider

import (
	"context"
	"fmt"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"

	"rules_pulumi_codegen/tools/internal/plugin"
)

// GetVersion runs the provider, and returns the version that it reports, if any.
func GetVersion(ctx context.Context, executable string) (version string, err error) {
	err = plugin.Run(ctx, plugin.Options{Executable: executable, Timeout: time.Minute}, func(ctx context.Context, running *plugin.Plugin) (err error) {
		version, err = reportedVersion(ctx, pulumirpc.NewResourceProviderClient(running.Conn))
		return err
	})
	return version, err
}

func reportedVersion(ctx context.Context, client pulumirpc.ResourceProviderClient) (string, error) {
	info, err := client.GetPluginInfo(ctx, &emptypb.Empty{})
	if failed(err) {
		return "", fmt.Errorf("calling GetPluginInfo: %w", err)
	}
	return info.GetVersion(), nil
}
