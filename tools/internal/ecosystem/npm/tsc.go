package npm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

const (
	projectFile = "tsconfig.json"
	// outDir is where upstream compiles to, which shows in the paths inside source maps.
	outDir = "bin"
	// For each use of a name that it does not know, the compiler searches all others for one that is spelt alike.
	// An index uses these two for each member, so without them its time grows with the square of its size.
	commonJS = "declare var exports: any, require: any;"
	typeRoot = "node_modules/@types"
)

// Compile returns what the compiler writes for a project. It emits without checking
// types, which needs no node_modules and gives the same bytes.
func Compile(ctx context.Context, compiler string, project archive.Entries) (archive.Entries, error) {
	compiler, err := filepath.Abs(compiler)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "nodejs")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := append(slices.Clip(project), archive.NewEntry(typeRoot+"/commonjs/index.d.ts", []byte(commonJS))).Extract(dir); err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, compiler, "--project", ".", "--outDir", outDir, "--noCheck", "--typeRoots", typeRoot, "--types", "commonjs", "--pretty", "false")
	cmd.Dir = dir
	tune(cmd, project)
	output, err := cmd.CombinedOutput()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		return nil, fmt.Errorf("the TypeScript compiler failed (%w):\n%.4000s", err, output)
	} else if err != nil {
		return nil, err
	}
	files, err := fileset.ReadDir(filepath.Join(dir, outDir))
	return archive.Compress(files), err
}

// tune fits the compiler, which is a Go program, to the size of a project.
func tune(cmd *exec.Cmd, sources archive.Entries) {
	const budget, perSourceByte = 650 << 20, 30
	var size int64
	for _, source := range sources {
		size += source.Size()
	}
	if perSourceByte*size > budget {
		// Within the action's budget, it would spend its time collecting garbage.
		cmd.Env = []string{"GOGC=300", fmt.Sprint("GOMEMLIMIT=", perSourceByte*size)}
		return
	}
	// Other actions have the other cores, and one thread with few collections does a third less work.
	cmd.Args = append(cmd.Args, "--singleThreaded")
	cmd.Env = []string{"GOGC=off", "GOMAXPROCS=1", fmt.Sprint("GOMEMLIMIT=", budget)}
}
