PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
BUILD_CLIENT := $(BIN)/python -m stonefall.bundling
# Runs a command with a recent Node on the PATH, and installs one if there is none.
WITH_NODE := $(BUILD_CLIENT)
NODE_BIN := node_modules/.bin

.PHONY: run watch test test-slow lint format bench bench-load bench-scale test-faults pictures clean

# make run LAN=1 opens the server to the home network. ARGS="--port 9000" passes any other flag.
run: .venv/.installed
	@$(BUILD_CLIENT)
	@exec $(BIN)/stonefall serve $(if $(LAN),--lan) $(ARGS)

# Builds and restarts whenever a source file changes.
watch: .venv/.dev-installed
	@exec $(BIN)/watchfiles "sh -c '$(BUILD_CLIENT) && exec $(BIN)/stonefall serve $(ARGS)'" server web_client/src

test: .venv/.dev-installed node_modules/.installed
	$(BUILD_CLIENT)
	$(WITH_NODE) $(NODE_BIN)/vitest run --root web_client
	$(BIN)/python -m tests.support.prepare
	$(BIN)/pytest --numprocesses 3 --dist worksteal -m 'not slow' $(ARGS)

test-slow: .venv/.dev-installed node_modules/.installed
	$(BIN)/python -m tests.support.prepare
	$(BIN)/pytest --numprocesses 3 --dist worksteal -m slow $(ARGS)

test-faults: .venv/.dev-installed
	FAULT_SEEDS=10 $(BIN)/pytest tests/faults --timeout 600 $(ARGS)

lint: .venv/.dev-installed node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BUILD_CLIENT)
	$(WITH_NODE) $(NODE_BIN)/biome ci --error-on-warnings --colors=off
	@mkdir -p build
	$(BIN)/python -m stonefall.cli.wire_types > build/wire.json
	$(WITH_NODE) $(NODE_BIN)/json2ts --no-additionalProperties build/wire.json build/wire.d.ts
	$(WITH_NODE) $(NODE_BIN)/tsc --project web_client
	$(WITH_NODE) $(NODE_BIN)/tsc --project checks
	$(WITH_NODE) node checks/compatibility/main.js

format: .venv/.dev-installed node_modules/.installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(WITH_NODE) $(NODE_BIN)/biome check --write
	$(WITH_NODE) $(NODE_BIN)/vitest run --root web_client --update tooling

bench: .venv/.dev-installed
	$(BIN)/python -m tests.support.prepare
	$(BIN)/python -m bench.first_board
	$(BIN)/python -m bench.first_race
	$(BIN)/python -m bench.drawing
	$(BIN)/python -m bench.quick_crowd
	$(BIN)/python -m bench.leaderboard
	$(BIN)/python -m bench.walk
	$(BIN)/python -m bench.load.watching
	$(BIN)/python -m bench.one_client
	$(BIN)/python -m bench.refill
	$(BIN)/python -m bench.storage.sealing
	$(BIN)/python -m bench.storage.backups
	$(BIN)/python -m bench.analysis
	$(BIN)/python -m bench.daily
	$(BIN)/python -m bench.tournament
	$(BIN)/python -m bench.progress_bars
	$(BIN)/python -m bench.editor
	$(BIN)/python -m bench.finishing
	$(BIN)/python -m bench.nearness
	$(BIN)/python -m bench.setter $(ARGS)

pictures: .venv/.dev-installed
	$(BIN)/python -m tests.support.prepare
	$(BIN)/pytest tests/browser/pictures.py -o python_functions=take_ $(ARGS)

RACERS ?= 1000
SECONDS ?= 10
bench-load: .venv/.dev-installed
	@$(BIN)/python -m bench.load --racers $(RACERS) --seconds $(SECONDS) $(ARGS)

bench-scale: .venv/.dev-installed
	$(BIN)/python -m bench.load.scale

clean:
	rm -rf .venv node_modules build web_client/node_modules web_client/dist

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Stonefall needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

.venv/.dev-installed: .venv/.installed constraints.txt
	$(PIP) --constraint constraints.txt --editable '.[dev]'
	@touch $@

node_modules/.installed: package.json | .venv/.installed
	$(WITH_NODE) npm install --no-package-lock --no-audit --no-fund
	@touch $@
