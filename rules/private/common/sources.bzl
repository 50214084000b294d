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

def add_user_files(args, flag, destinations):
    """Hands a command files that each have a destination.

    Args:
      args: The command line.
      flag: The flag to repeat for each destination, and again for its file.
      destinations: A list of (Target, str).

    Returns:
      A list of Files for the action's inputs.
    """
    files = []
    for target, destination in destinations:
        found = target[DefaultInfo].files.to_list()
        if len(found) != 1 or found[0].is_directory:
            fail("{} must give exactly one file, since it has one destination".format(target.label))
        args.add(flag, destination)
        args.add(flag, found[0])
        files.append(found[0])
    return files
