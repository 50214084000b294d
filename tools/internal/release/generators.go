package release

// generators repeats go.mod, and a test keeps the two in step. A binary that
// Bazel built cannot be asked for the versions of its modules.
var generators = map[string]string{
	"github.com/pulumi/pulumi/pkg/v3":                           "v3.246.0",
	"github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3": "v3.107.1",
	"github.com/pulumi/pulumi-java":                             "v1.30.0",
}
