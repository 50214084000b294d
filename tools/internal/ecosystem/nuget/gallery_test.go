package nuget

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheLicencesThatTheGalleryTakes(t *testing.T) {
	for _, expression := range []string{"MIT", "(Apache-2.0 OR MIT) AND BSD-3-Clause", "GPL-2.0-only WITH Classpath-exception-2.0", "MPL-1.1+"} {
		require.True(t, galleryTakes(expression), expression)
	}
	for _, expression := range []string{"BUSL-1.1", "UNLICENSED", "Apache 2.0", "GPL-3.0", "MIT OR Elastic-2.0", "MIT Apache-2.0"} {
		require.False(t, galleryTakes(expression), expression)
	}
}
