title: Keep people signed in for 30 days if they ask
description: Adds the lifetime behind the "remember me" box.
labels: model-labelled
defects:
  - id: int-overflow
    severity: HIGH
    summary: 30 days of milliseconds overflow an int and turn negative, so a remembered session is expired from the start.
    where:
      - path: src/Session.java
        quote: 30 * 24 * 60 * 60 * 1000
      - path: src/Session.java
        quote: "remembered ? REMEMBERED_MILLIS : LIFETIME_MILLIS"
test:
  command: [sh, test.sh, test/HiddenTest.java]
