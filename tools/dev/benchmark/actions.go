package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// buildLogged is build, and also sums the time of the actions by language and mnemonic.
func (w *workspace) buildLogged(args ...string) (sample, error) {
	path := filepath.Join(w.base, "actions.json")
	s, err := w.build(append(args, "--execution_log_json_file="+path)...)
	if err != nil {
		return s, err
	}
	log, err := os.Open(path)
	if err != nil {
		return s, err
	}
	defer log.Close()
	s.actions = map[string]float64{}
	for decoder := json.NewDecoder(log); decoder.More(); {
		var action struct {
			Mnemonic, TargetLabel string
			Metrics               struct{ TotalTime string }
		}
		if err := decoder.Decode(&action); err != nil {
			return s, err
		}
		took, err := time.ParseDuration(action.Metrics.TotalTime)
		if err != nil {
			return s, err
		}
		_, target, _ := strings.Cut(action.TargetLabel, ":")
		target = strings.TrimSuffix(strings.TrimPrefix(target, "sdk."), ".pack")
		s.actions[target+" "+strings.TrimPrefix(action.Mnemonic, "Pulumi")] += took.Seconds()
	}
	return s, nil
}

// actionTime returns the median time of one language's actions in some work.
func (r record) actionTime(work, language string) float64 {
	var sums []float64
	for _, s := range r[work] {
		sum := 0.0
		for kind, seconds := range s.actions {
			if strings.HasPrefix(kind, language+" ") {
				sum += seconds
			}
		}
		sums = append(sums, sum)
	}
	return median(sums)
}
