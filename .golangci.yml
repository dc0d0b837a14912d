version: "2"

run:
  tests: true
  build-tags: [browser]
  allow-parallel-runners: true

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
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
    # Imports run one way. Each layer lists the project's packages that it may use.
    depguard:
      rules:
        engine:
          files: ["**/rules/*.go", "!$test"]
          allow: [$gostd]
          deny:
            - { pkg: os, desc: the engine is pure }
            - { pkg: time, desc: the engine is pure }
        clock:
          files: ["**/internal/bot/**", "!$test"]
          deny: [{ pkg: time, desc: "bots count work, not time" }]
        product:
          files: ["!**/internal/testkit/**", "!**/internal/tools/**", "!$test"]
          deny:
            - { pkg: dominoes/internal/testkit, desc: it is for tests }
            - { pkg: dominoes/internal/tools, desc: it is for developers }
        text:
          files: ["**/internal/{text,terminal,boot,chain,sample,pool}/**", "!$test"]
          list-mode: lax
          deny: &upward [{ pkg: dominoes/, desc: "imports run one way: see internal/README.md" }]
          allow: [dominoes/rules, dominoes/internal/text]
        player:
          files: ["**/internal/{player,words}/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [dominoes/rules, dominoes/internal/text]
        record:
          files: ["**/internal/record/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [dominoes/rules, dominoes/internal/text, dominoes/internal/player, dominoes/internal/notes]
        notes:
          files: ["**/internal/notes/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [dominoes/rules, dominoes/internal/words]
        pad:
          files: ["**/internal/pad/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/pad
        manual:
          files: ["**/internal/manual/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [dominoes/rules, dominoes/internal/text, dominoes/internal/words, dominoes/internal/coach/idea]
        store:
          files: ["**/internal/{store,stats}/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/player
            - dominoes/internal/pad
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/coach/idea
        bot:
          files: ["**/internal/bot/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [dominoes/rules, dominoes/internal/player, dominoes/internal/chain, dominoes/internal/pool, dominoes/internal/bot]
        outside:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/notes
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/bot
        coach:
          files: ["**/internal/{coach,arena}/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/engine
            - dominoes/internal/pool
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/chain
            - dominoes/internal/record
            - dominoes/internal/bot
            - dominoes/internal/coach
        gradebook:
          files: ["**/internal/{gradebook,progress}/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/pool
            - dominoes/internal/text
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/coach
            - dominoes/internal/gradebook
        ruleset:
          files: ["**/internal/ruleset/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/bot
        host:
          files: ["**/internal/host/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/engine
            - dominoes/internal/gradebook
            - dominoes/internal/pool
            - dominoes/internal/text
            - dominoes/internal/ruleset
            - dominoes/rules
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/bot
            - dominoes/internal/coach
        club:
          files: ["**/internal/club/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/gradebook
            - dominoes/internal/words
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/host
        serve:
          files: ["**/internal/serve/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: dominoes/internal/cli, desc: "imports run one way: see internal/README.md" }, { pkg: dominoes/internal/bot, desc: a door has no bots }]
        page:
          files: ["**/internal/serve/web/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/manual
            - dominoes/internal/ruleset
            - dominoes/internal/store
            - dominoes/internal/host
            - dominoes/internal/club
            - dominoes/internal/present
            - dominoes/internal/render
            - dominoes/internal/hotseat
            - dominoes/internal/tui/tabletop
            - dominoes/internal/serve/web
        lesson:
          files: ["**/internal/lesson/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/bot
            - dominoes/internal/coach
        study:
          files: ["**/internal/study/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/text
            - dominoes/rules
            - dominoes/internal/words
            - dominoes/internal/record
            - dominoes/internal/manual
            - dominoes/internal/store
            - dominoes/internal/coach
            - dominoes/internal/host
            - dominoes/internal/lesson
            - dominoes/internal/present
            - dominoes/internal/hotseat
        present:
          files: ["**/internal/present/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/progress
            - dominoes/internal/gradebook
            - dominoes/internal/host
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/pad
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/stats
            - dominoes/internal/coach
        puzzle:
          files: ["**/internal/puzzle/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/pool
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/ruleset
            - dominoes/internal/bot
            - dominoes/internal/coach
            - dominoes/internal/gradebook
        render:
          files: ["**/internal/render/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [dominoes/rules, dominoes/internal/text, dominoes/internal/words, dominoes/internal/sample, dominoes/internal/render]
        hotseat:
          files: ["**/internal/hotseat/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/gradebook
            - dominoes/rules
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/chain
            - dominoes/internal/record
            - dominoes/internal/coach
            - dominoes/internal/host
        notebook:
          files: ["**/internal/notebook/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/player
            - dominoes/internal/pool
            - dominoes/internal/notes
            - dominoes/internal/record
            - dominoes/internal/store
            - dominoes/internal/coach
        household:
          files: ["**/internal/household/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/player
            - dominoes/internal/ruleset
            - dominoes/internal/store
            - dominoes/internal/puzzle
            - dominoes/internal/render
        front-ends:
          files: ["**/internal/{tui,plain}/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - dominoes/internal/notes
            - dominoes/internal/notebook
            - dominoes/internal/progress
            - dominoes/internal/gradebook
            - dominoes/internal/club
            - dominoes/rules
            - dominoes/internal/text
            - dominoes/internal/words
            - dominoes/internal/terminal
            - dominoes/internal/player
            - dominoes/internal/pad
            - dominoes/internal/record
            - dominoes/internal/manual
            - dominoes/internal/ruleset
            - dominoes/internal/store
            - dominoes/internal/stats
            - dominoes/internal/coach
            - dominoes/internal/host
            - dominoes/internal/lesson
            - dominoes/internal/puzzle
            - dominoes/internal/present
            - dominoes/internal/render
            - dominoes/internal/hotseat
            - dominoes/internal/study
            - dominoes/internal/household
            - dominoes/internal/plain/describe
            - dominoes/internal/tui
    # A screen has no match, and so no hidden tile. The rule is lifted below for
    # all other packages, and for the replay and review of a stored record.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(rules\.(Match|Round|NewMatch\w*)|record\.Record)(\.\w+)?$
          msg: a screen works from a view
  exclusions:
    rules:
      - { linters: [forbidigo], path-except: ^internal/(tui|plain|render|present|serve)/ }
      - { linters: [forbidigo], path: (_test|tui/review/.*|plain/replay)\.go$ }
      - { linters: [forbidigo], path: ^internal/tui/(routes|run)\.go$, text: '`record\.Record`' } # They only pass it on.
      # These suggest a string for a list of tiles, and one result fewer for a method of an interface.
      - { linters: [staticcheck], text: QF1010 }
      - { linters: [unparam], source: '\) apply\(.*\*Client\) error|return func\(\) tea\.Cmd' }
      # What the methods of a screen do is said once, on widget.Screen.
      - { linters: [revive], path: ^internal/tui/widget/, text: 'exported method (Inert|Menu|Page)\.(Enter|Leave|Release|Press|Click|Stage|Draw|Keys) ' }
      # A function passed to Together is the body of a subtest, not a helper.
      - { linters: [thelper], path: internal/e2e/, source: '(Together\(.*|^\s*\}), func\(t ' }
      - { linters: [thelper], path: 'internal/serve/[^/]*$', source: '((Together|inBubble|eitherWay\w*)\(.*|^\s*\}), func\(t ' }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
