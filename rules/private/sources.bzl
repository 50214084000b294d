"""Hands the tool a set of files that form one folder, wherever their bytes are."""

def _place(file, label):
    owner = file.owner
    path = file.short_path
    if path.startswith("../"):
        path = path.split("/", 2)[2]
    beneath = owner.workspace_name == label.workspace_name and (not label.package or path.startswith(label.package + "/"))
    package = label.package if beneath else owner.package
    return path.removeprefix(package + "/") if package else path

def add_sources(args, flag, files, label):
    """Adds a flag twice for each file or directory: its place in the folder, then its path.

    A file beneath the target's package is placed as it lies there, generated or not.
    Any other is placed as it lies in its own package.

    Args:
      args: The command line.
      flag: The flag, with its dashes.
      files: A list of Files.
      label: The target's label.
    """
    for file in files:
        args.add_all([_place(file, label), file], before_each = flag, expand_directories = False)
