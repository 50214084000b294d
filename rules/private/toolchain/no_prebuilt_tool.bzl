"""Takes the place of the tool's sources in a release archive, which cannot build them."""

def _impl(_ctx):
    fail("This release has no prebuilt tool for this platform. Take its archive that ends in -source.tar.gz, which builds one.")

no_prebuilt_tool = rule(implementation = _impl, executable = True)
