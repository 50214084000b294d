package ecosystem

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRedact(t *testing.T) {
	require.Equal(t, "PUT http://***@localhost/@acme/key failed", redact("PUT http://me:p@ss@localhost/@acme/key failed"))
	require.Equal(t, "GET http://localhost/@acme/key", redact("GET http://localhost/@acme/key"))
}
