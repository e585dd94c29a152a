name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    # This runner has rustup, Node.js, Chrome and chromedriver.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # A fixed version, so that a new lint can't fail an unchanged project.
      - run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - name: Fetch Discord's description of its API
        run: git clone --depth 1 https://github.com/discord/discord-api-spec "$RUNNER_TEMP/spec"
      - run: .ci/run
        env:
          DISCORD_OPENAPI: ${{ runner.temp }}/spec/specs/openapi.json
