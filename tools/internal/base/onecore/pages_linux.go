package onecore

import (
	"runtime"
	"syscall"
)

// useHugePages asks for them on the memory that the heap will grow into. Many systems give them only on request,
// and they spare a large action most of its page faults.
func useHugePages(size int64) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // A kernel without them refuses.
	// Nothing has touched that memory, and this frees it for the program.
	runtime.GC()
}
