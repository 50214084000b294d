"""Runs Python programs as Pulumi's host does. It forks for each, to import the core SDK only once."""

import asyncio
import json
import os
import runpy
import signal
import traceback

import pulumi.runtime


async def run(job: dict[str, str]) -> None:
    settings = pulumi.runtime.Settings(
        organization="organization",
        project=job["project"],
        stack="stack",
        root_directory=job["rootDir"],
        monitor=job["monitor"],
        engine=job["monitor"],
        parallel=8,
        dry_run=False,
    )
    pulumi.runtime.configure(settings)
    await pulumi.runtime.run_in_stack(lambda: runpy.run_path(job["dir"], run_name="__main__"))


with open("jobs.json") as jobs:
    all_jobs = json.load(jobs)
for job in all_jobs:
    if os.fork() == 0:
        signal.alarm(60)
        os.chdir(job["workDir"])
        os.environ["PULUMI_CONFIG"] = job["config"]
        os.environ["PULUMI_CONFIG_SECRET_KEYS"] = job["secrets"]
        with open(os.path.join(job["dir"], "failure.txt"), "w") as failure:
            try:
                asyncio.run(run(job))
            except Exception:  # noqa: BLE001
                traceback.print_exc(limit=-3, file=failure)
        os._exit(0)
    os.wait()
