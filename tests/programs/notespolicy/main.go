// Command notespolicy is a policy pack's analyzer, whose one policy forbids a note that says "forbidden".
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

type policy struct {
	pulumirpc.UnimplementedAnalyzerServer
}

func main() {
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(s *grpc.Server) error {
		pulumirpc.RegisterAnalyzerServer(s, policy{})
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(server.Port)
	log.Fatal(<-server.Done)
}

func (policy) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "1.0.0"}, nil
}

func (policy) GetAnalyzerInfo(context.Context, *emptypb.Empty) (*pulumirpc.AnalyzerInfo, error) {
	return &pulumirpc.AnalyzerInfo{Name: "notes"}, nil
}

func (policy) Analyze(_ context.Context, request *pulumirpc.AnalyzeRequest) (*pulumirpc.AnalyzeResponse, error) {
	response := &pulumirpc.AnalyzeResponse{}
	if request.GetProperties().GetFields()["text"].GetStringValue() == "forbidden" {
		response.Diagnostics = []*pulumirpc.AnalyzeDiagnostic{{
			PolicyName: "wording", PolicyPackName: "notes", Message: "This note breaks the policy.", EnforcementLevel: pulumirpc.EnforcementLevel_MANDATORY,
		}}
	}
	return response, nil
}
