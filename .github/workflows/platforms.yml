# Follows docs/macos.md and docs/wsl.md, and tries the other compiler. It runs weekly, as it is long.
name: Platforms
on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  macos:
    runs-on: macos-26 # Apple silicon.
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: brew install micromamba
      - run: ./plab test --solution
      - run: ./plab demo emitters --png fireworks.png
      - run: ./plab doctor
  wsl:
    runs-on: windows-2025
    timeout-minutes: 90
    defaults:
      run:
        shell: wsl-bash {0}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: Vampire/setup-wsl@v7
        with:
          distribution: Debian-12
          wsl-version: 2
          additional-packages: git
      - run: git config --global safe.directory '*' && git clone . ~/plab
      - run: ~/plab/plab test --solution
      - run: ~/plab/plab demo emitters --png ~/fireworks.png
      - run: ~/plab/plab doctor
  clang:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y --no-install-recommends clang libclang-rt-dev
      - run: PLAB_PRESET=clang sh plab test --solution
  conda:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libegl-mesa0 libgl1-mesa-dri
      - run: PLAB_ROUTE=conda CONDA_EXE="$CONDA/bin/conda" ./plab selftest --extended
