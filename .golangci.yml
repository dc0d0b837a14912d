version: "2"

run:
  tests: true
  allow-parallel-runners: true

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    gocyclo:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        engine:
          files: ["**/rules/*.go", "!$test"]
          allow: [$gostd]
          deny:
            - { pkg: os, desc: the engine is pure }
            - { pkg: time, desc: the engine is pure }
        bots:
          files: ["**/internal/bot/**", "!$test"]
          deny:
            - { pkg: dominoes/internal/record, desc: bots work from a view only }
            - { pkg: dominoes/internal/sitting, desc: bots work from a view only }
            - { pkg: time, desc: "bots count work, not time" }
  exclusions:
    rules:
      # A function passed to together is the body of a subtest, not a helper.
      - { linters: [thelper], path: internal/e2e/, source: '(together\(.*|^\s*\}), func\(t ' }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
