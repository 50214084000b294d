package ecosystem

import pb "rules_pulumi_codegen/proto"

// ComponentHost is a language in which Pulumi infers a provider from a folder of components.
type ComponentHost interface {
	// HostComponent makes the folder a plugin that reports a version, or else its manifest's. It may be called again.
	HostComponent(p *Project, version string) error
	// WireComponent is Wire for a plugin, which the CLI installs in a way of its own.
	WireComponent(*Project, []ProjectDependency) error
	// PluginsOf returns the plugins that an installed library needs. The path is a folder, or a file of one.
	PluginsOf(library string) ([]*pb.Plugin, error)
}

// PluginMetadata is how an installed SDK names its plugin.
type PluginMetadata struct {
	Resource              bool
	Name, Version, Server string
}
