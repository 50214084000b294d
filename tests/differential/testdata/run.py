"""Runs Python programs as Pulumi's host does. It forks for each, to import the SDKs only once."""

import asyncio
import json
import os
import runpy
import signal
import sys
import traceback

import pulumi.runtime
import pulumi_shop  # noqa: F401


async def run(monitor: str) -> None:
    settings = pulumi.runtime.Settings(
        project="project", stack="stack", monitor=monitor, engine=monitor, parallel=8, dry_run=False
    )
    pulumi.runtime.configure(settings)
    await pulumi.runtime.run_in_stack(lambda: runpy.run_path(".", run_name="__main__"))


for job in json.loads(sys.argv[1]):
    if os.fork() == 0:
        signal.alarm(60)
        os.chdir(job["dir"])
        os.environ["PULUMI_CONFIG"] = job["config"]
        with open("failure.txt", "w") as failure:
            try:
                asyncio.run(run(job["monitor"]))
            except Exception:  # noqa: BLE001
                traceback.print_exc(limit=-3, file=failure)
        os._exit(0)
    os.wait()
