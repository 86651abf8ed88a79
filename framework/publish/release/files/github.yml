# Runs the visible tests of the stages that you have started, on every push.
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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: sh plab test --started --junit build/stages.xml
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: junit
          path: build/stages.xml
          retention-days: 14
