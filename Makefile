PYTHON ?= python3
BIN := .venv/bin
CLANG_FORMAT ?= clang-format-22
BIOME ?= biome

.PHONY: run test lint bench gpu-check

run: .venv/.runtime
	$(BIN)/waveviz $(ARGS)

test: .venv/.development
	$(BIN)/pytest $(ARGS)

lint: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	find waveviz tests/record -name '*.cpp' -o -name '*.h' | xargs $(CLANG_FORMAT) --dry-run --Werror
	$(BIOME) ci --error-on-warnings
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.development
	$(BIN)/python -m benchmarks $(ARGS)

gpu-check: .venv/.development
	$(BIN)/python -m tests.record.gpu_check $(ARGS)

.venv/.runtime: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

.venv/.development: requirements-dev.txt .venv/.runtime
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt -e ".[cuda]"
	touch $@
