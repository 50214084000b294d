package pypi

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/csv"
	"maps"
	"slices"
	"strconv"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const wheelInfo = "Wheel-Version: 1.0\nGenerator: rules_pulumi_codegen\nRoot-Is-Purelib: true\nTag: py3-none-any\n"

// Pack implements ecosystem.Ecosystem, with a wheel and an sdist.
func (Language) Pack(_ context.Context, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	if !normalVersion.MatchString(request.Version) {
		return ecosystem.Packed{}, noWheelVersion(request.Info.Version, request.Version)
	}
	project, err := readProject(request)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	sources, err := withLazyModules(request.Name, request.Sources)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	if _, found := sources.Find(ecosystem.ReadmeFile); !found {
		// The manifest names a README.md at the root, and upstream only writes one in the package.
		sources = slices.Concat(sources, sources.Moved(request.Name+"/"+ecosystem.ReadmeFile, ecosystem.ReadmeFile))
	}
	readme, err := sources.Read(ecosystem.ReadmeFile)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	metadata := coreMetadata(request.SDK, project, readme)

	stem := fileStem(request.Name) + "-" + request.Version
	info := sources.Moved(ecosystem.LicenseFile, ecosystem.LicenseFile)
	if points := entryPoints(project); points != nil {
		info = append(info, archive.NewEntry("entry_points.txt", points))
	}
	code := make(chan archive.Entries, 1)
	go func() { code <- sources.Moved(request.Name+"/", request.Name+"/").Compressed() }()
	sdist, known, err := packSdist(stem, slices.Concat(sources, archive.Entries{archive.NewEntry("PKG-INFO", metadata)}))
	if err != nil {
		return ecosystem.Packed{}, err
	}
	wheel, err := packWheel(stem, <-code, info, metadata, known)
	wheelName := stem + "-py3-none-any.whl"
	return ecosystem.Packed{Files: fileset.Files{wheelName: wheel, stem + ".tar.gz": sdist}, Primary: wheelName}, err
}

// digests has the SHA-256 of files, by name.
type digests map[string][sha256.Size]byte

func packWheel(stem string, code, moreInfo archive.Entries, metadata []byte, known digests) ([]byte, error) {
	distInfo := stem + ".dist-info/"
	info := append(moreInfo.Moved("", distInfo),
		archive.NewEntry(distInfo+"METADATA", metadata),
		archive.NewEntry(distInfo+"WHEEL", []byte(wheelInfo)))

	var rows [][]string
	for _, entry := range slices.Concat(code, info) {
		digest, isKnown := known[entry.Name]
		if !isKnown {
			content, err := entry.Bytes()
			if err != nil {
				return nil, err
			}
			digest = sha256.Sum256(content)
		}
		rows = append(rows, []string{entry.Name, "sha256=" + base64.RawURLEncoding.EncodeToString(digest[:]), strconv.FormatInt(entry.Size(), 10)})
	}
	slices.SortFunc(rows, slices.Compare)
	var record bytes.Buffer
	if err := csv.NewWriter(&record).WriteAll(append(rows, []string{distInfo + "RECORD", "", ""})); err != nil {
		return nil, err
	}
	return archive.Zip(code, info, archive.Entries{archive.NewEntry(distInfo+"RECORD", record.Bytes())})
}

// packSdist also returns the files' digests, so that the wheel need not inflate them again.
func packSdist(stem string, sources archive.Entries) ([]byte, digests, error) {
	byName, known := map[string]archive.Entry{}, digests{}
	for _, entry := range sources {
		byName[stem+"/"+entry.Name] = entry
	}
	sdist, err := archive.TarGz(slices.Collect(maps.Keys(byName)), func(name string) ([]byte, error) {
		content, err := byName[name].Bytes()
		known[byName[name].Name] = sha256.Sum256(content)
		return content, err
	})
	return sdist, known, err
}
