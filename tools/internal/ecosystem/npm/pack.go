package npm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// outDir is where upstream compiles to, which shows in the paths inside source maps.
const outDir = "bin"

// Pack implements ecosystem.Ecosystem. The tarball holds the compiler's output
// and every source file that is not an input of the compiler.
func (Language) Pack(ctx context.Context, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	dir, err := os.MkdirTemp("", "nodejs")
	if err != nil {
		return ecosystem.Packed{}, err
	}
	defer os.RemoveAll(dir)
	if err := request.Sources.Extract(dir); err != nil {
		return ecosystem.Packed{}, err
	}
	if err := compile(ctx, request.Compiler, dir, memoryLimit(request.Sources)); err != nil {
		return ecosystem.Packed{}, err
	}
	files, err := fileset.ReadDir(filepath.Join(dir, outDir))
	if err != nil {
		return ecosystem.Packed{}, err
	}
	for _, source := range request.Sources {
		if isPublished(source.Name) {
			if files[source.Name], err = source.Bytes(); err != nil {
				return ecosystem.Packed{}, err
			}
		}
	}

	const root = "package/"
	names := files.Names()
	for i := range names {
		names[i] = root + names[i]
	}
	tarball, err := archive.TarGz(names, func(name string) ([]byte, error) { return files[name[len(root):]], nil })
	return ecosystem.PackedFile(tarballName(request.Name, request.Version), tarball), err
}

// tarballName is the name that `npm pack` gives.
func tarballName(name, version string) string {
	return strings.NewReplacer("@", "", "/", "-").Replace(name) + "-" + version + ".tgz"
}

func isPublished(source string) bool {
	if path.Ext(source) == ".ts" {
		return strings.HasSuffix(source, ".d.ts")
	}
	return !slices.Contains([]string{".gitattributes", ".gitignore", "tsconfig.json"}, source)
}

// memoryLimit is the action's budget, unless the SDK is too large for that: the
// compiler would then spend its time collecting garbage.
func memoryLimit(sources archive.Entries) int64 {
	const budget, perSourceByte = 1200 << 20, 30
	var size int64
	for _, source := range sources {
		size += source.Size()
	}
	return max(budget, perSourceByte*size)
}

// compile emits without checking types, which needs no node_modules and gives the same bytes.
func compile(ctx context.Context, compiler, dir string, memoryLimit int64) error {
	compiler, err := filepath.Abs(compiler)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, compiler, "--project", ".", "--outDir", outDir, "--noCheck", "--types", "", "--pretty", "false")
	cmd.Dir = dir
	// The compiler is a Go program: trade memory for speed, up to the limit.
	cmd.Env = []string{"GOGC=300", fmt.Sprint("GOMEMLIMIT=", memoryLimit)}
	output, err := cmd.CombinedOutput()
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		return fmt.Errorf("the TypeScript compiler failed (%w):\n%.4000s", err, output)
	}
	return err
}
