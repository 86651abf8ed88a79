# Collects the class, grades one lab on several machines, and commits the record and the marks to
# this project, which must be private. Run a pipeline with the input `lab`, or on a schedule, which
# only collects. It needs GitLab 17.11, roster.csv, a course.toml with a seed, and a masked variable
# GRADING_TOKEN that can read the students' projects and write to this one. docs/ci.md has the details.
spec:
  inputs:
    lab:
      description: The lab's number. Leave it empty to collect without grading
      type: string
      default: ""
    at:
      description: Count the collection as made at this time (optional)
      type: string
      default: ""
---
workflow:
  rules:
    - if: $CI_PROJECT_VISIBILITY != "private"
      when: never
    - if: $CI_PIPELINE_SOURCE == "web" || $CI_PIPELINE_SOURCE == "schedule"
stages: [collect, grade, merge]
variables:
  LAB: "$[[ inputs.lab ]]"
  AT: "$[[ inputs.at ]]"
  GIT_AUTHOR_NAME: plab
  GIT_AUTHOR_EMAIL: plab@example.invalid
  GIT_COMMITTER_NAME: plab
  GIT_COMMITTER_EMAIL: plab@example.invalid
default:
  image: debian:12

.with_git:
  resource_group: grade
  before_script:
    - apt-get update && apt-get install -y --no-install-recommends git ca-certificates
    - git config --global "url.https://oauth2:$GRADING_TOKEN@$CI_SERVER_HOST/.insteadOf" "$CI_SERVER_URL/"
    - git fetch "$CI_PROJECT_URL.git" "$CI_COMMIT_BRANCH"
    - git checkout --force FETCH_HEAD

collect:
  extends: .with_git
  stage: collect
  script:
    - sh plab collect roster.csv --out .term/collected ${AT:+--at "$AT"}
    - git add .term/collected
    - git diff --cached --quiet || git commit -m 'Collect the class'
    - git push "$CI_PROJECT_URL.git" "HEAD:$CI_COMMIT_BRANCH"
  artifacts:
    paths: [.term/collected/collected.json, .term/collected/.versions]
    expire_in: 1 day

grade:
  stage: grade
  rules: [{ if: $LAB }]
  parallel: 4
  script:
    - chmod 700 . # Without namespaces or Landlock, this is what hides the solutions.
    - sh plab grade .term/collected --class --lab "$LAB" --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "shards/$CI_NODE_INDEX"
  artifacts:
    paths: [shards/*/grades.json, shards/*/files]
    expire_in: 1 day

merge:
  extends: .with_git
  stage: merge
  rules: [{ if: $LAB }]
  dependencies: [grade]
  script:
    - sh plab merge shards/* --out ".term/marks/$LAB"
    - git add .term/marks
    - git diff --cached --quiet || git commit -m "Grade lab $LAB"
    - git push "$CI_PROJECT_URL.git" "HEAD:$CI_COMMIT_BRANCH"
  artifacts:
    when: always
    paths: [.term/marks/$LAB/class.html, .term/marks/$LAB/grades.csv]
    reports:
      junit: .term/marks/$LAB/junit.xml
