# Not yet run: this repository has not been on GitHub. Expect to mend it, and some tests that
# assume Linux, on its first run. `.ci/run` is the check that every change has passed.
name: Three systems

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Play both games from a clean clone
        shell: bash
        run: |
          python run.py play cosmic-cows expert casual --seed 1
          python run.py play long-cow expert casual --seed 1
      # With CI set a skip is a failure, and only Linux has nginx and PostgreSQL.
      - name: Test
        shell: bash
        run: |
          if [ "$RUNNER_OS" != Linux ]; then unset CI; fi
          python run.py test
