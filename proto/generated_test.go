package pb

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/bufbuild/protocompile"
	"github.com/stretchr/testify/require"
	gengo "google.golang.org/protobuf/cmd/protoc-gen-go/internal_gengo"
	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/types/pluginpb"
)

var update = flag.Bool("update", false, "rewrite the generated Go files")

func TestGeneratedCodeIsCurrent(t *testing.T) {
	sources, err := filepath.Glob("*.proto")
	require.NoError(t, err)
	require.NotEmpty(t, sources)
	compiler := protocompile.Compiler{
		Resolver:       &protocompile.SourceResolver{},
		SourceInfoMode: protocompile.SourceInfoStandard,
	}
	compiled, err := compiler.Compile(t.Context(), sources...)
	require.NoError(t, err)

	request := &pluginpb.CodeGeneratorRequest{FileToGenerate: sources, Parameter: proto.String("paths=source_relative")}
	for _, file := range compiled {
		request.ProtoFile = append(request.ProtoFile, protodesc.ToFileDescriptorProto(file))
	}
	plugin, err := protogen.Options{}.New(request)
	require.NoError(t, err)
	for _, file := range plugin.Files {
		gengo.GenerateFile(plugin, file)
	}
	response := plugin.Response()
	require.Empty(t, response.GetError())

	for _, file := range response.GetFile() {
		if *update {
			require.NoError(t, os.WriteFile(file.GetName(), []byte(file.GetContent()), 0o644))
		}
		current, err := os.ReadFile(file.GetName())
		require.NoError(t, err)
		require.Equal(t, file.GetContent(), string(current), "run: go test ./proto -update")
	}
}
