name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: All but the tests that need ../shared
    runs-on: ubuntu-latest
    # Debian, for its PostgreSQL and Chromium. The sandbox's tests need to make namespaces.
    container:
      image: node:26-bookworm
      options: --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - run: PATH="$RUNNER_TEMP/bin:$PATH" .ci/run --without-shared
