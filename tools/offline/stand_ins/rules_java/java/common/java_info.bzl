"""Stand-in for the provider that `pulumi_java_library` takes and gives."""

JavaInfo = provider("A library, or several in order.", fields = ["compile_jar", "deps", "output_jar"])
