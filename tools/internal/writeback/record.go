package writeback

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
)

const (
	recordName    = ".pulumi-sources.json"
	recordVersion = 1
)

// record lists the files that Sync wrote into a folder. Users commit it, so
// every later release must read it: see testdata/record-v1.
type record struct {
	Version int `json:"version"`
	// Target is the label that wrote the folder. Early records have none.
	Target string `json:"target,omitempty"`
	// Files maps each path to the SHA-256 of what was written there.
	Files map[string]string `json:"files"`
	// Pending is the same for a run that has begun and may not have finished.
	Pending map[string]string `json:"pending,omitempty"`
}

func digest(data []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

func digests(files fileset.Files) map[string]string {
	byName := make(map[string]string, len(files))
	for name, data := range files {
		byName[name] = digest(data)
	}
	return byName
}

// readRecord returns an empty record for a folder that has none.
func readRecord(folder fs.FS) (record, error) {
	var r record
	data, err := fs.ReadFile(folder, recordName)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	} else if err != nil {
		return r, err
	}
	if data, err = textfile.Decode(data); err == nil {
		err = json.Unmarshal(data, &r)
	}
	// The version comes first: a later format need not fit this one's types.
	if r.Version > recordVersion {
		return r, fmt.Errorf("%s has format %d and this release reads up to %d; upgrade rules_pulumi_codegen", recordName, r.Version, recordVersion)
	}
	if err == nil {
		err = r.validate()
	}
	if err != nil {
		return r, fmt.Errorf("%s is damaged (%w); restore it from version control, or after a merge conflict take either side", recordName, err)
	}
	return r, nil
}

func (r record) validate() error {
	if r.Version < 1 {
		return errors.New("it has no version")
	}
	for _, name := range r.names() {
		if fileset.CheckName(name) != nil {
			return fmt.Errorf("%q is outside the folder", name)
		}
	}
	return nil
}

// names returns every recorded path, in order.
func (r record) names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(r.Files)), maps.Keys(r.Pending))
	slices.Sort(names)
	return slices.Compact(names)
}

// wrote reports whether data is what Sync put at name.
func (r record) wrote(name string, data []byte) bool {
	sum := digest(data)
	return r.Files[name] == sum || r.Pending[name] == sum
}

func (r record) bytes() ([]byte, error) {
	r.Version = recordVersion
	data, err := json.MarshalIndent(r, "", "  ")
	return append(data, '\n'), err
}
