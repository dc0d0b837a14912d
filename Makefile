# Every target needs only Go and make, but for the page's, which say what else. All that is built goes under .build.

BINARY := .build/dominoes$(shell go env GOEXE)

# What --version names. It is empty outside a clone.
COMMIT = $(shell test -e .git && git describe --always --dirty --abbrev=12 --exclude='*' 2>/dev/null)
LDFLAGS = -s -w -X dominoes/internal/cli/version.commit=$(COMMIT)

# The program is static however it is made, as it is in the archives.
BUILD = CGO_ENABLED=0 go $(1) -trimpath -ldflags "$(LDFLAGS)"

# The linter is pinned by the folder that it is installed in, because not every
# build of it reports its version.
LINTER_VERSION := 2.12.2
LINTER_HOME := $(CURDIR)/.build/golangci-lint-$(LINTER_VERSION)
LINTER := .build/golangci-lint-$(LINTER_VERSION)/bin/golangci-lint

# What checks the page's script is pinned in the same way.
TYPESCRIPT_VERSION := 7.1.2
BIOME_VERSION := 2.6.11
PAGE_TOOLS := .build/typescript-$(TYPESCRIPT_VERSION)-biome-$(BIOME_VERSION)
SCRIPT := $(wildcard internal/serve/web/page/*.js) internal/serve/web/page/types.d.ts

.PHONY: build run install test test-browser race lint lint-page bench soak load strength support grading reasons calibration levels lessons notes puzzles golden picture dist clean

build:
	$(call BUILD,build) -o $(BINARY) ./cmd/dominoes

# Pass a command like this: make run ARGS="play five-up"
run: build
	@$(BINARY) $(ARGS)

# Into PREFIX/bin, or else where go install does. The shell reads PREFIX, because make
# splits a path at its spaces, and not every shell has expanded a ~ after the =.
install:
	@case "$$PREFIX" in \
		"") ;; \
		"~" | "~/"*) export GOBIN="$$HOME$${PREFIX#?}/bin" ;; \
		/* | ?:*) export GOBIN="$$PREFIX/bin" ;; \
		*) export GOBIN="$$PWD/$$PREFIX/bin" ;; \
	esac; \
	$(call BUILD,install) ./cmd/dominoes && \
	printf 'Installed dominoes in %s\n' "$$(dirname "$$(go list -f '{{.Target}}' ./cmd/dominoes)")"

# So that no core is idle at the end.
SLOW_FIRST = ./internal/tui ./internal/e2e ./internal/serve ./internal/bot ./...

# Every test, though the slowest take a third of their cases: make race takes them all.
# One more package runs than there are cores, since some wait for a terminal or a clock.
test:
	go test -short -p $$(($$(getconf _NPROCESSORS_ONLN) + 1)) $(SLOW_FIRST)

# Needs Chromium and ssh. ARGS="-shots FOLDER" keeps a screenshot of every scene.
test-browser:
	go test -tags browser -count 1 -timeout 30m ./internal/serve/web/browser $(ARGS)

race:
	go test -race -timeout 40m $(SLOW_FIRST)

# The linter's cache holds the paths of files, so one that is shared with another clone
# misreports once that clone has gone.
lint: $(LINTER)
	@files=$$(gofmt -l cmd internal rules) && test -z "$$files" || { echo "Run gofmt -w on:" $$files >&2; exit 1; }
	go vet ./...
	GOLANGCI_LINT_CACHE="$(CURDIR)/.build/lint-cache" $(LINTER) run ./...

# A packaged linter installs in seconds; building one takes minutes.
$(LINTER):
	if command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix "$(LINTER_HOME)" --channel conda-forge golangci-lint=$(LINTER_VERSION); \
	else \
		GOBIN="$(LINTER_HOME)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION); \
	fi

# Needs Node.js and npm.
lint-page: $(PAGE_TOOLS)/node_modules/.bin/tsc
	$(PAGE_TOOLS)/node_modules/.bin/tsc --allowJs --checkJs --noEmit --strict --target es2023 --module es2022 $(SCRIPT)
	$(PAGE_TOOLS)/node_modules/.bin/biome lint --error-on-warnings $(SCRIPT)

$(PAGE_TOOLS)/node_modules/.bin/tsc:
	npm install --no-audit --no-fund --ignore-scripts --prefix $(PAGE_TOOLS) typescript@$(TYPESCRIPT_VERSION) @biomejs/biome@$(BIOME_VERSION)

# One package at a time, so that no benchmark shares the machine with another.
bench:
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 30m ./...

# Ends the program in the middle of play, 300 times in each of four ways, and cuts a
# server's clients or kills it 300 times.
soak:
	go test ./internal/e2e -count 1 -v -timeout 30m -run HoweverTheProgramEnds -kills 300
	go test ./internal/serve -count 1 -v -timeout 30m -run HoweverClientsAndServersEnd -blows 300

# A server's figures with 50, 200 and 500 players over ssh. ARGS="-load-motion off" stills them.
load:
	go test ./internal/serve -run '^$$' -bench Load -benchtime 1x -timeout 200s $(ARGS)

# The bots' figures. This plays long matches; ARGS=-h says how to play fewer.
strength:
	go run ./internal/tools/strength $(ARGS)

# How often the master and the expert help a partner between level moves.
support:
	go test ./internal/bot -count 1 -v -timeout 0 -run MeasureSupport -support 100

# The coach's figures, from 200 reviewed rounds of each game.
grading:
	go test ./internal/coach -count 1 -v -timeout 0 -run Measure -rounds 200

# How sound the tips' reasons are, from 200 of each game and preset. ARGS=-show prints them all.
reasons:
	go test ./internal/coach/audit -count 1 -v -timeout 0 -run MeasureTips -tips 200 $(ARGS)

# The guided rounds, played by following the tips, and on the screen.
# Also the tip at each lesson on an idea.
lessons:
	go test ./internal/lesson -run 'GuidedRound|CoachNames' -tips
	go test ./internal/tui -run GuidedRound -guided

# Notes from a real table, against whole deals and planted contradictions, at 15 times the usual samples.
notes:
	go test ./internal/notes -count 1 -timeout 30m -scale 15

# How well puzzles' answers hold, from 50 of each game and preset.
puzzles:
	go test ./internal/puzzle -count 1 -v -timeout 0 -run Measure -puzzles 50

# How true the tracker's chances are, from 120 rounds at most tables.
calibration:
	go test ./internal/coach/tracker -count 1 -v -timeout 0 -run Measure -rounds 120

# What each level of bot gives away, which people's progress is set against.
levels:
	go run ./internal/tools/levels $(ARGS) internal/progress/levels.json

# After a change to the screens, these write the golden ones and the README's picture.
golden:
	go test ./internal/tui -count 1 -run Golden -update

picture:
	go test ./internal/e2e -count 1 -run TestPicture -picture "$(CURDIR)/internal/manual/table.svg"

dist:
	rm -rf .build/dist
	go run ./internal/tools/dist -ldflags "$(LDFLAGS)" .build/dist

clean:
	rm -rf .build
