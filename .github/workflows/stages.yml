# Tests the stages that a student has started, on every push.
name: Stages
on: [push, workflow_dispatch]
permissions:
  contents: read
concurrency:
  group: stages-${{ github.ref }}
  cancel-in-progress: true
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: sh plab test --started
