package driver

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	heapBudget           = 520 << 20 // With the program and the runtime, under 700 MB.
	minGrowth, maxGrowth = 30, 400   // Percent of the live heap.
)

// tuneRuntime fits the process to one action among many. Pulumi's generators use
// one thread and make much short-lived garbage; the default collector would run
// constantly, and on cores that other actions need.
func tuneRuntime() {
	runtime.GOMAXPROCS(1)
	retuneCollector(struct{}{})
}

// retuneCollector lets the heap grow up to the budget, and runs again after the
// next collection. A fixed memory limit would stall on a schema that outgrows it.
func retuneCollector(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	growth := 100*heapBudget/max(int64(live[0].Value.Uint64()), 1) - 100
	debug.SetGCPercent(int(min(max(growth, minGrowth), maxGrowth)))
	runtime.AddCleanup(new(*int), retuneCollector, struct{}{})
}
