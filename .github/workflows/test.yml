name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    env:
      NEED_PYTHON: "1"
    steps:
      - uses: actions/checkout@v4
      - id: python
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Use that Python and no other
        run: echo "TETE_A_TETE_PYTHON=$PYTHON" >>"$GITHUB_ENV"
        env:
          PYTHON: ${{ steps.python.outputs.python-path }}
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - id: build
        run: cargo test --locked --no-run
      # On Windows, the grant stays, and so lets the tests confine this Python too.
      - name: Mark a small class under confinement
        run: |
          mkdir target/class
          cp tests/pupils/sticks.py target/class/sound.py
          sed 's/return situation > 0/return situation > 1/' tests/pupils/sticks.py >target/class/faulty.py
          target/debug/tete-a-tete-engine check sticks target/class --grant-python-folder \
            --sheets target/sheets --json >target/class.json
          jq --exit-status '[.pupils[].mark] | .[0] != null and .[0] < .[1] and .[1] >= 19' target/class.json
          test -s target/sheets/sound.html
      - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: cargo test --locked --no-fail-fast
