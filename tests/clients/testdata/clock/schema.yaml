# With no Python settings, its SDK has a setup.py where that of GCP has a pyproject.toml.
name: clock
description: Alarms.
repository: https://example.com/clock
language:
  go:
    importBasePath: example.com/clock/sdk/go/clock
resources:
  clock:index:Alarm:
    inputProperties:
      hour: {type: integer}
    properties:
      hour: {type: integer}
