PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run test lint messages browser screenshots

run: .venv/installed
	$(BIN)/cabestan

test: lint browser
	$(BIN)/pytest -q -n 2
	$(BIN)/python -m tools.try_install

lint: .venv/installed-dev messages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: .venv/installed-dev
	$(BIN)/python -m tools.messages

browser: .venv/installed-dev
	$(BIN)/python -m tools.chromium

screenshots: messages browser
	$(BIN)/python -m tools.screenshots

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

# Installing compiles the translations, so a changed catalogue installs again.
.venv/installed: .venv/pyvenv.cfg pyproject.toml $(wildcard src/cabestan/text/locale/*/*.po)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@echo > $@

.venv/installed-dev: .venv/pyvenv.cfg pyproject.toml
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@echo > $@
