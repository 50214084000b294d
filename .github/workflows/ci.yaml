name: CI

on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "0 3 * * 1"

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
      - name: Let sandboxes use user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
        if: github.event_name != 'schedule'
      - run: tools/test all
        if: github.event_name == 'schedule'

  other-platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run: { shell: bash }
    env:
      # Git's bash would take a label for a path.
      MSYS2_ARG_CONV_EXCL: "*"
    steps:
      - uses: actions/checkout@v5
      - name: Build five SDKs, and publish one to a folder
        working-directory: examples/publish
        run: |
          bazelisk build //...
          bazelisk run //:release --//:version=1.0.0 -- --languages=go --go-proxy=out/go
      - name: Build programs in six languages
        working-directory: examples/programs
        run: bazelisk build //...
