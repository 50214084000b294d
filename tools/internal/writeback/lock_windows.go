package writeback

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// lock fails while another process writes back into a workspace. It leaves no file behind.
func lock(workspace string) (io.Closer, error) {
	const deleteOnClose = 0x04000000
	file, err := os.OpenFile(filepath.Join(workspace, ".pulumi-sources.lock"), os.O_CREATE|os.O_EXCL|os.O_WRONLY|deleteOnClose, 0o666)
	if err != nil {
		return nil, fmt.Errorf("another pulumi_write_sources target may be writing to this folder: %w", err)
	}
	return file, nil
}
