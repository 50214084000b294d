package catalog

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/blang/semver"
	"github.com/stretchr/testify/require"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/protocol"
)

func source(t *testing.T, version string) Source {
	path := filepath.Join(t.TempDir(), "document.json")
	require.NoError(t, os.WriteFile(path, []byte(`{"name":"tls"}`), 0o644))
	return Source{Package: &pb.Package{Name: "tls", Version: version, Label: "//:tls_" + version}, Document: path}
}

func TestServesExactlyTheCaretRange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	version := func() semver.Version {
		return semver.Version{Major: random.Uint64N(3), Minor: random.Uint64N(3), Patch: random.Uint64N(3)}
	}
	for range 300 {
		wanted, served := version(), version()
		limit := fmt.Sprintf("%d.0.0", wanted.Major+1)
		if wanted.Major == 0 {
			limit = fmt.Sprintf("0.%d.0", wanted.Minor+1)
		}
		l, err := New([]Source{source(t, served.String())})
		require.NoError(t, err)

		loaded, err := l.Load(protocol.Lookup{Name: "tls", Version: wanted.String()})
		if !semver.MustParseRange(fmt.Sprintf(">=%s <%s", wanted, limit))(served) {
			require.ErrorContains(t, err, "//:tls_"+served.String())
			continue
		}
		require.NoError(t, err)
		require.JSONEq(t, fmt.Sprintf(`{"name":"tls","version":%q}`, served), string(loaded.JSON))
		posing, err := l.Load(protocol.Lookup{Name: "tls", Version: wanted.String(), Exact: true})
		require.NoError(t, err)
		require.JSONEq(t, fmt.Sprintf(`{"name":"tls","version":%q}`, wanted), string(posing.JSON))
	}
}

func TestOpensASchemaOnlyWhenAsked(t *testing.T) {
	absent := Source{Package: &pb.Package{Name: "large"}, Document: filepath.Join(t.TempDir(), "absent")}
	l, err := New([]Source{source(t, "1.0.0"), absent})
	require.NoError(t, err)
	_, err = l.Load(protocol.Lookup{Name: "tls"})
	require.NoError(t, err)
	_, err = l.Load(protocol.Lookup{Name: "large"})
	require.ErrorIs(t, err, os.ErrNotExist)
	_, err = l.Load(protocol.Lookup{Name: "aws"})
	require.Equal(t, &MissingError{"aws"}, err)
}

func TestRefusesTwoVersions(t *testing.T) {
	_, err := New([]Source{source(t, "1.0.0"), source(t, "1.1.0")})
	require.ErrorContains(t, err, `//:tls_1.0.0 (version "1.0.0") and //:tls_1.1.0`)
}
