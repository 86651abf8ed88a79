# Runs the visible tests of the stages that you have started, on every push.
stages-started:
  image: debian:12
  timeout: 30 minutes
  interruptible: true
  script:
    - sh plab test --started --junit build/stages.xml
  artifacts:
    when: always
    expire_in: 14 days
    reports:
      junit: build/stages.xml
