name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: mamba-org/setup-micromamba@v2
      - name: Install nginx, and let sandboxes use user namespaces
        run: |
          sudo apt-get update
          sudo apt-get install --yes nginx-light
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
