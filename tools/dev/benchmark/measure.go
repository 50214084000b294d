package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// sample is one timed command.
type sample struct {
	seconds float64
	// peakMB is the highest resident memory of any one process, by program name.
	peakMB map[string]int
	// actions is set by buildLogged.
	actions map[string]float64
}

var processStatus = regexp.MustCompile(`(?s)^Name:\s+(\S+).*?\nPPid:\s+(\d+).*?\nVmHWM:\s+(\d+) kB`)

// measure runs a command and watches the processes that work under dir, and their
// children. Bazel's actions are not the command's children, so their memory is read from /proc.
func measure(cmd *exec.Cmd, dir string) (sample, error) {
	result := sample{peakMB: map[string]int{}}
	done := make(chan error)
	go func() {
		start := time.Now()
		err := execute(cmd)
		result.seconds = time.Since(start).Seconds()
		done <- err
	}()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case err := <-done:
			return result, err
		case <-ticker.C:
			notePeaks(result.peakMB, dir)
		}
	}
}

func notePeaks(peakMB map[string]int, dir string) {
	workDir := func(process string) string {
		cwd, _ := os.Readlink(process + "/cwd")
		return cwd
	}
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		// A process may end at any moment, so errors mean nothing here.
		cwd := workDir(process)
		if cwd == "/" {
			continue // Most are the kernel's, and reading them all would slow the build.
		}
		status, _ := os.ReadFile(process + "/status")
		match := processStatus.FindStringSubmatch(string(status))
		if match != nil && (strings.HasPrefix(cwd, dir) || strings.HasPrefix(workDir("/proc/"+match[2]), dir)) {
			kilobytes, _ := strconv.Atoi(match[3])
			peakMB[match[1]] = max(peakMB[match[1]], kilobytes>>10)
		}
	}
}

func execute(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return nil
}

// record collects samples by the name of the work.
type record map[string][]sample

func (r record) add(work string, s sample) {
	fmt.Fprintf(os.Stderr, "%-34s %6.1f s\n", work, s.seconds)
	r[work] = append(r[work], s)
}

// median returns the sum of the works' median times.
func (r record) median(works ...string) float64 {
	total := 0.0
	for _, work := range works {
		var seconds []float64
		for _, s := range r[work] {
			seconds = append(seconds, s.seconds)
		}
		total += median(seconds)
	}
	return total
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

// peak returns the highest memory of the programs whose names start with prefix,
// over the given works or else over all.
func (r record) peak(prefix string, works ...string) int {
	if len(works) == 0 {
		works = slices.Collect(maps.Keys(r))
	}
	highest := 0
	for _, work := range works {
		for _, s := range r[work] {
			for program, megabytes := range s.peakMB {
				if strings.HasPrefix(program, prefix) {
					highest = max(highest, megabytes)
				}
			}
		}
	}
	return highest
}

// toolPeak covers the tool and the generators that it starts.
func (r record) toolPeak() int { return max(r.peak("codegen"), r.peak("v3_")) }
