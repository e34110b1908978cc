PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
TOOLS := .venv/.tools-installed
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --editable
GAMES := $(patsubst content/%/game.yaml,%,$(wildcard content/*/game.yaml))
SEED ?= first-night

.PHONY: kits $(GAMES) setup test lint wheel-test print-test bench picture clean

kits: $(GAMES)

$(GAMES): setup
	$(BIN)/rulepress kit $@ --seed $(SEED) --backs --force -o output/$@

setup: $(READY)
	@sh scripts/pango.sh $(BIN)/python

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

$(TOOLS): $(READY)
	$(INSTALL) '.[dev]'
	touch $@

# With bytecode kept, whatever the shell says, or each process that a test starts compiles the source again.
test: setup $(TOOLS)
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --dist worksteal --quiet

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

wheel-test: setup $(TOOLS)
	sh scripts/install-test.sh $(BIN)/python

print-test: setup $(TOOLS)
	sh scripts/print-test.sh $(BIN)/python

bench: setup
	$(BIN)/python scripts/bench.py

picture: setup
	$(BIN)/python scripts/picture.py docs

clean:
	rm -rf output/* .venv
