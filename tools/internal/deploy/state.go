package deploy

import (
	"fmt"
	"strings"
)

// state is what `pulumi stack export` prints. It is not typed, so that an edit keeps what a newer CLI has added.
type state map[string]any

// resource is one in a state.
type resource map[string]any

func (s state) list(key string) (entries []map[string]any) {
	deployment, _ := s["deployment"].(map[string]any)
	list, _ := deployment[key].([]any)
	for _, entry := range list {
		if fields, isObject := entry.(map[string]any); isObject {
			entries = append(entries, fields)
		}
	}
	return entries
}

func (s state) resources() (resources []resource) {
	for _, entry := range s.list("resources") {
		resources = append(resources, entry)
	}
	return resources
}

// root returns the resource that holds the stack's outputs, or an empty one.
func (s state) root() resource {
	for _, r := range s.resources() {
		if r.text("type") == "pulumi:pulumi:Stack" {
			return r
		}
	}
	return resource{}
}

// beingCreated returns the resources whose creation was cut short, and which may exist.
func (s state) beingCreated() (resources []resource) {
	for _, operation := range s.list("pending_operations") {
		if entry, isObject := operation["resource"].(map[string]any); isObject && operation["type"] == "creating" {
			resources = append(resources, entry)
		}
	}
	return resources
}

func (r resource) text(key string) string {
	value, _ := r[key].(string)
	return value
}

// isPhysical reports whether deleting the resource from its stack deletes something outside it.
func (r resource) isPhysical() bool {
	return r["custom"] == true && r["external"] != true && !strings.HasPrefix(r.text("type"), "pulumi:")
}

func (r resource) isImported() bool { return r.text("importID") != "" }

func (r resource) isRetained() bool { return r["retainOnDelete"] == true }

func (r resource) String() string {
	if r.text("id") == "" {
		return r.text("urn")
	}
	return fmt.Sprintf("%s, whose ID is %s", r.text("urn"), r.text("id"))
}
