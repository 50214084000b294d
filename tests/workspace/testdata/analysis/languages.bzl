"""One language reaches no other's actions, and shares its own with the SDK."""

load(":support.bzl", "GraphInfo", "expect")

_LANGUAGES = ["dotnet", "go", "java", "nodejs", "python"]

def _languages(target):
    names = [file.owner.name.split(".") for file in target[GraphInfo].outputs.to_list()]
    return [language for language in _LANGUAGES if [name for name in names if language in name[1:]]]

def _output_trees(target):
    return len({file.path.split("/")[1]: None for file in target[GraphInfo].outputs.to_list() if "-exec" not in file.root.path})

# buildifier: disable=unnamed-macro
def language_tests():
    """Declares the tests."""
    subjects = {"//:site_" + language: [language] for language in _LANGUAGES} | {
        "//:cert": _LANGUAGES,
        "//:cert.dotnet.pack": ["dotnet"],
        "//:cert_test": ["python"],
        "//:site_yaml": [],
        "//:write": ["go"],
        "//libraries:cert_java": ["java"],
        "//libraries:cert_npm": ["nodejs"],
        "//libraries:cert_py": ["python"],
        "//libraries:cert_wheel_py": ["python"],
    }
    for subject, languages in subjects.items():
        expect("languages_of_" + Label(subject).name, subject, _languages, languages)
        expect("one_configuration_of_" + Label(subject).name, subject, _output_trees, 1)
