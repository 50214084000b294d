"""Starts the component in the folder beside this file, on the libraries that Bazel has put on the import path."""

import runpy
import sys
from pathlib import Path

# The folder is an output of the build.
sys.dont_write_bytecode = True
runpy.run_path(str(Path(__file__).parent / "src" / "__main__.py"), run_name="__main__")
