# Collects the class, grades one lab on several machines, and commits the record and the marks to
# this repository, which must be private. Start it by hand, or on a schedule, which only collects.
# It needs roster.csv, a course.toml with a seed, and a secret STUDENTS_TOKEN that can read the
# students' repositories. docs/ci.md has the details.
name: Grade
on:
  workflow_dispatch:
    inputs:
      lab:
        description: The lab's number
        required: true
      at:
        description: Count the collection as made at this time (optional)
  # schedule:
  #   - cron: '0 23 * * *' # In UTC, just after your deadlines. Allow for delays in grace_minutes.
permissions:
  contents: write
concurrency: grade
env:
  LAB: ${{ inputs.lab }}
  AT: ${{ inputs.at }}
  GIT_AUTHOR_NAME: plab
  GIT_AUTHOR_EMAIL: plab@example.invalid
  GIT_COMMITTER_NAME: plab
  GIT_COMMITTER_EMAIL: plab@example.invalid
jobs:
  collect:
    if: ${{ !github.event.repository || github.event.repository.private }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
      - name: Collect
        env:
          TOKEN: ${{ secrets.STUDENTS_TOKEN }}
        run: |
          export GIT_CONFIG_COUNT=1 GIT_CONFIG_VALUE_0="$GITHUB_SERVER_URL/"
          export GIT_CONFIG_KEY_0="url.https://x-access-token:$TOKEN@${GITHUB_SERVER_URL#https://}/.insteadOf"
          sh plab collect roster.csv --out .term/collected ${AT:+--at "$AT"}
      - name: Keep the record
        run: |
          git add .term/collected
          git diff --cached --quiet || git commit -m 'Collect the class'
          git pull --rebase
          git push
  grade:
    if: ${{ inputs.lab }}
    needs: collect
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - name: Grade
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # Ubuntu 24.04 gives namespaces only to root. Students' code never runs as root.
        run: >
          sudo sh plab grade .term/collected --class --lab "$LAB" --shard "$SHARD/$SHARDS"
          --out "shards/$SHARD"
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: |
            shards/${{ matrix.shard }}/grades.json
            shards/${{ matrix.shard }}/files
          retention-days: 1
  merge:
    needs: grade
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
      - uses: actions/download-artifact@v8
        with:
          path: shards
      - name: Merge
        # A lone artifact is unpacked into shards/ itself, and several into a folder each.
        run: |
          if [ -f shards/grades.json ]; then set -- shards; else set -- shards/*; fi
          sh plab merge "$@" --out ".term/marks/$LAB"
      - name: Keep the marks
        run: |
          git add .term/marks
          git diff --cached --quiet || git commit -m "Grade lab $LAB"
          git pull --rebase
          git push
