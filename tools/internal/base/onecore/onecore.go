// Package onecore fits a process to being one action among many.
package onecore

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

const minGrowth, maxGrowth = 30, 400 // Percent of the live heap.

// Env gives a process the same settings before its main function runs.
var Env = []string{"GOMAXPROCS=1", "GOGC=400"}

// Tune keeps the process to one thread, and lets its heap grow up to a budget in bytes. The work makes
// much short-lived garbage; the default collector would run constantly, and on cores that other actions need.
func Tune(heapBudget int64) {
	runtime.GOMAXPROCS(1)
	retuneCollector(heapBudget)
}

// TakeSecond lets the process run two threads, for an action that runs beside few others, at the start or the end of a build.
func TakeSecond() { runtime.GOMAXPROCS(2) }

// Map returns the result of work for each item, and uses as many threads as the process has.
func Map[Item, Result any](items []Item, work func(Item) Result) []Result {
	results := make([]Result, len(items))
	var taken atomic.Int64
	var workers sync.WaitGroup
	takeItems := func() {
		for i := taken.Add(1) - 1; i < int64(len(items)); i = taken.Add(1) - 1 {
			results[i] = work(items[i])
		}
	}
	for range min(runtime.GOMAXPROCS(0), len(items)) - 1 {
		workers.Go(takeItems)
	}
	takeItems()
	workers.Wait()
	return results
}

// retuneCollector runs again after the next collection. A fixed memory limit would stall on a schema that outgrows it.
func retuneCollector(heapBudget int64) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	growth := 100*heapBudget/max(int64(live[0].Value.Uint64()), 1) - 100
	debug.SetGCPercent(int(min(max(growth, minGrowth), maxGrowth)))
	runtime.AddCleanup(new(*int), retuneCollector, heapBudget)
}

var hugePages sync.Once

// PrepareFor readies the heap for the work on a schema of some bytes. For a small one that would cost more than it saves.
func PrepareFor(schemaSize int) {
	const large, heap = 200 << 10, 512 << 20
	if schemaSize > large {
		hugePages.Do(func() { useHugePages(heap) })
	}
}
