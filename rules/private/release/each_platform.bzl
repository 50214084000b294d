"""Builds a plugin's executable for each platform, and a component, which is the same on all, only once."""

_PLATFORMS = "//command_line_option:platforms"

# The platform from before is kept among the features, since those do not reach the exec configuration as a flag of ours would.
_FEATURES = "//command_line_option:features"
_BEFORE = "pulumi_plugin_of="

def _each_platform_impl(settings, attr):
    features = settings[_FEATURES] + [_BEFORE + ",".join([str(platform) for platform in settings[_PLATFORMS]])]
    return {str(platform): {_FEATURES: features, _PLATFORMS: [platform]} for platform in attr.platforms}

EACH_PLATFORM = transition(implementation = _each_platform_impl, inputs = [_FEATURES, _PLATFORMS], outputs = [_FEATURES, _PLATFORMS])

def _one_platform_impl(settings, _attr):
    features = settings[_FEATURES]
    if not features or not features[-1].startswith(_BEFORE):
        return {}
    return {_FEATURES: features[:-1], _PLATFORMS: [platform for platform in features[-1].removeprefix(_BEFORE).split(",") if platform]}

ONE_PLATFORM = transition(implementation = _one_platform_impl, inputs = [_FEATURES, _PLATFORMS], outputs = [_FEATURES, _PLATFORMS])
