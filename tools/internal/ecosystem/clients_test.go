package ecosystem

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRedact(t *testing.T) {
	require.Equal(t, "PUT http://***@localhost/@acme/key failed", Redact("PUT http://me:p@ss@localhost/@acme/key failed"))
	require.Equal(t, "GET http://localhost/@acme/key", Redact("GET http://localhost/@acme/key"))
}
