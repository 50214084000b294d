// Package pluginarchive makes and publishes the archives from which Pulumi's CLI installs a provider.
package pluginarchive

import (
	"bytes"
	"crypto/sha256"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"fmt"
	"maps"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Folder is the folder of a release that holds them.
const Folder = "plugins"

// Archive returns the archive for one platform, which is named as in linux-amd64. extra goes beside the executable.
func Archive(plugin *pb.Plugin, platform string, executable []byte, extra fileset.Files) ([]byte, error) {
	if actual := platformOf(executable); actual != platform {
		return nil, fmt.Errorf("the binary for %s is %s; give a rule that builds for the target platform, such as a go_binary without goos and goarch", platform, describe(actual))
	}
	name := executableName(plugin.GetName(), platform)
	if _, taken := extra[name]; taken {
		return nil, fmt.Errorf("extra_files has a %s, which is the executable's name", name)
	}
	files := fileset.Files{name: executable}
	maps.Copy(files, extra)
	return Pack(files)
}

// CheckCgo fails if a Go program's libraries have C code and its executable has none. The stubs that take its place often fail only at run time.
func CheckCgo(platform string, executable []byte, libraries []string) error {
	// Every call into C goes through a function with this in its name, and a stripped executable keeps those names too.
	if len(libraries) == 0 || bytes.Contains(executable, []byte("._Cfunc_")) {
		return nil
	}
	return fmt.Errorf(`the binary for %s was built without cgo, but %s has C code. If the provider works without it, set pure = "on" on its go_binary. `+
		"Otherwise register a C toolchain for that platform and set pure = \"off\", or leave the platform out of platforms", platform, libraries[0])
}

// Pack archives a plugin's files.
func Pack(files fileset.Files) ([]byte, error) {
	return archive.TarGz(files.Names(), func(name string) ([]byte, error) { return files[name], nil }, Runnable(files)...)
}

// Runnable returns the scripts and the executables among some files. Their contents tell, since Bazel keeps
// no mode: it marks every output as executable, and on a remote executor every input too.
func Runnable(files fileset.Files) []string {
	return slices.DeleteFunc(files.Names(), func(name string) bool {
		return !bytes.HasPrefix(files[name], []byte("#!")) && platformOf(files[name]) == ""
	})
}

func executableName(plugin, platform string) string {
	if strings.HasPrefix(platform, "windows-") {
		plugin += ".exe"
	}
	return "pulumi-resource-" + plugin
}

// Lay names the archives, which are given by platform, as the CLI asks for them, and adds their checksums.
func Lay(plugin *pb.Plugin, archives map[string][]byte) fileset.Files {
	files := fileset.Files{}
	for platform, content := range archives {
		files[fmt.Sprintf("pulumi-resource-%s-v%s-%s.tar.gz", plugin.GetName(), plugin.GetVersion(), platform)] = content
	}
	var checksums []byte
	for _, name := range files.Names() {
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	files[fmt.Sprintf("pulumi-%s_%s_checksums.txt", plugin.GetName(), plugin.GetVersion())] = checksums
	return files
}

// platformOf returns where an executable runs, or "" for anything else. A script would need its runfiles.
func platformOf(executable []byte) string {
	content := bytes.NewReader(executable)
	if file, err := elf.NewFile(content); err == nil {
		return "linux-" + map[elf.Machine]string{elf.EM_X86_64: "amd64", elf.EM_AARCH64: "arm64"}[file.Machine]
	}
	if file, err := macho.NewFile(content); err == nil {
		return "darwin-" + map[macho.Cpu]string{macho.CpuAmd64: "amd64", macho.CpuArm64: "arm64"}[file.Cpu]
	}
	if file, err := pe.NewFile(content); err == nil && file.OptionalHeader != nil {
		return "windows-" + map[uint16]string{pe.IMAGE_FILE_MACHINE_AMD64: "amd64", pe.IMAGE_FILE_MACHINE_ARM64: "arm64"}[file.Machine]
	}
	return ""
}

func describe(platform string) string {
	switch {
	case platform == "":
		return "no native executable"
	case strings.HasSuffix(platform, "-"):
		return "for another processor"
	}
	return "for " + platform
}
