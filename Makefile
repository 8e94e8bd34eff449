# Every target sets up what it needs, in .venv.
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint lint-page page-types old-engines bench chaos train dev

run: .venv/.installed
	$(BIN)/minghuang

# The tests start many processes, and without bytecode each compiles the bot afresh.
test: dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The only target that needs Node.js.
lint-page:
	npx --yes --package @biomejs/biome@2.6.11 biome ci --error-on-warnings
	npx --yes --package typescript@5.9.3 tsc
	npx --yes --package acorn@8.15.0 acorn --ecma2020 --module --silent bot/web/page/*.js

# Plays a deal at the card table in Chromium 83 and in WebKit. Needs Debian's webkit2gtk-driver and xvfb.
old-engines: dev
	$(PYTHON) -m venv .venv/qt
	.venv/qt/bin/pip install --quiet -r tests/web/old_engines.txt
	$(BIN)/python -m tests.web.old_engines .venv/qt/bin/python $(ARGS)

# Writes the page's JSDoc types from bot/web/models.py.
page-types: dev
	$(BIN)/python -m tests.web.page_types

bench: dev
	$(BIN)/python -m tests.bench $(ARGS)

chaos: dev
	$(BIN)/pytest -q -m slow
	$(BIN)/python -m tests.chaos --kills 220 $(ARGS)

# Trains the computer players from nothing. If it is stopped, run it again to go on.
train: train-qiqihar train-shandong

train-qiqihar: STEPS = --opening-steps 480
train-%: .venv/.installed
	$(BIN)/python -m bot.training $* $(STEPS) $(ARGS)
	cp training/$*.npz engine/players/weights/
	cp training/$*.csv docs/training/

dev: .venv/.installed-dev

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "minghuang needs Python 3.11 or newer"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[dev]'
	@touch .venv/.installed $@
