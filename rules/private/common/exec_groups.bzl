"""Where heavy actions run, and what Bazel expects them to need."""

GENERATE = "generate"
PACK = "pack"

def exec_groups(toolchains):
    """Returns a rule's `exec_groups`. Every rule has both, so that a macro can give all its targets the same properties."""
    return {name: exec_group(toolchains = toolchains) for name in [GENERATE, PACK]}

_MEMORY_ATTRS = {
    "memory_gb": attr.int(
        doc = "The memory in GB that Bazel sets aside for each action that generates, checks, compiles or packs, if the default is too little. It is rounded up to a power of two, at most 64.",
    ),
}

GENERATE_ATTRS = _MEMORY_ATTRS | {"_exec_group": attr.string(default = GENERATE)}
PACK_ATTRS = _MEMORY_ATTRS | {"_exec_group": attr.string(default = PACK)}

def heavy_group(ctx):
    """Chooses the execution group of a target's heavy actions.

    Args:
      ctx: The context of a rule with `exec_groups`, and GENERATE_ATTRS or PACK_ATTRS.

    Returns:
      The group's name, or None for the default group.
    """
    group = ctx.attr._exec_group
    addressed = group in getattr(ctx.attr, "exec_group_compatible_with", {}) or any([key.startswith(group + ".") for key in ctx.attr.exec_properties])

    # Bazel applies exec_compatible_with to the default group alone, and it is meant for these actions too.
    return None if ctx.attr.exec_compatible_with and not addressed else group

def heavy_toolchain(ctx, toolchain_type):
    """Returns a toolchain for the platform of a target's heavy actions."""
    group = heavy_group(ctx)
    return (ctx.exec_groups[group] if group else ctx).toolchains[toolchain_type]

# An action that holds a whole schema or SDK in memory, and one that runs a compiler or holds a module that is too large for a shard.
HEAVY_MB = 700
COMPILER_MB = 1500

# Bazel takes only a top-level function as a resource_set, and tells it nothing of the target.
def _heavy(_os, _inputs):
    return {"memory": HEAVY_MB}

def _compiler(_os, _inputs):
    return {"memory": COMPILER_MB}

def _1_gb(_os, _inputs):
    return {"memory": 1024}

def _2_gb(_os, _inputs):
    return {"memory": 2048}

def _4_gb(_os, _inputs):
    return {"memory": 4096}

def _8_gb(_os, _inputs):
    return {"memory": 8192}

def _16_gb(_os, _inputs):
    return {"memory": 16384}

def _32_gb(_os, _inputs):
    return {"memory": 32768}

def _64_gb(_os, _inputs):
    return {"memory": 65536}

def resource_set(ctx, memory_mb):
    """Returns the `resource_set` of a heavy action.

    Args:
      ctx: As for `heavy_group`.
      memory_mb: HEAVY_MB or COMPILER_MB.

    Returns:
      The smallest estimate that covers both that and the target's `memory_gb`.
    """
    for estimate in [_heavy, _1_gb, _compiler, _2_gb, _4_gb, _8_gb, _16_gb, _32_gb, _64_gb]:
        if ctx.attr.memory_gb >= 0 and estimate(None, None)["memory"] >= max(memory_mb, ctx.attr.memory_gb * 1024):
            return estimate
    fail("memory_gb must be from 0 to 64, not {}".format(ctx.attr.memory_gb))
