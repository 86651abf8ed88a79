# Tests the course itself. A push of nothing but a student's own files does not start it.
name: Project
on:
  push:
    paths:
      - .ci/**
      - .clang-*
      - .github/workflows/project.yml
      - CMake*
      - environment.yml
      - framework/**
      - labs/*/.given # The digest of the lab's header.
      - labs/*/lab.toml
      - labs/*/scenes/**
      - plab
      - solutions/**
      - tests/**
  workflow_dispatch:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: bash .ci/run
  sanitize:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: PLAB_PRESET=sanitize sh plab selftest --extended
