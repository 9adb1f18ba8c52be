# Needs only Python 3.11 or newer. uv goes in .tools/, and everything else in .venv/.
PYTHON ?= python3
UV := .tools/bin/uv
RUN := $(UV) run --frozen
# Sets then come in the same order on every run, so a test that fails does so again.
quick test: export PYTHONHASHSEED ?= 0

.PHONY: run site quick test lint test-other-browsers bench tables messages

run: $(UV)
	$(RUN) --no-dev terning serve $(ARGS)

site: $(UV)
	$(RUN) --no-dev terning build $(ARGS)

quick: $(UV)
	$(RUN) pytest --numprocesses auto --maxprocesses 4 --dist worksteal -m "not slow" $(ARGS)

test: lint
	$(RUN) python -m tests.browser.chromium
	$(RUN) pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

# Firefox and WebKitGTK. docs/internals/development.md lists the system packages that they need.
test-other-browsers: $(UV)
	xvfb-run --auto-servernum $(RUN) pytest tests/other_browsers $(ARGS)

bench: $(UV)
	$(RUN) python -m tests.browser.chromium
	$(RUN) python -m benchmarks $(ARGS)

tables: $(UV)
	$(RUN) terning solve $(ARGS)

messages: $(UV)
	$(RUN) python -m terning.build.catalogues

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Terning needs Python 3.11 or newer. Name one: make PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet $$(grep -o 'uv==[0-9.]*' pyproject.toml)
