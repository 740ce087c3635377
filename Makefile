PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
# From the command line only: a shell may export such common names for something else.
URL :=
BACKUPS :=
BIN := .venv/bin
SLOW := browser other_browsers ops releases serving engines coach/test_network.py
EXTRACT := $(BIN)/python manage.py makemessages --settings=tests.settings --all --verbosity 0 \
	--add-location file --no-obsolete --no-wrap --ignore tests --ignore vendor --ignore built --ignore build --ignore node_modules
BUNDLE := npx --yes esbuild@0.28.2 static/js/bundle.js static/css/site.css static/css/table.css \
	--bundle --minify --format=esm --charset=utf8 '--external:*.svg' --log-level=warning \
	--target=chrome108,firefox121,safari16

.PHONY: run check test bench lint messages bundles

run: .venv/.site
	@YUKON_STARTED_BY_MAKE=1 $(BIN)/yukon serve --host $(HOST) --port $(PORT) \
		$(if $(URL),--url '$(URL)') $(if $(BACKUPS),--backups '$(BACKUPS)')

# Everything that needs no browser, no process of its own and no training.
check: .venv/.dev
	$(BIN)/pytest -n 2 $(addprefix --ignore=tests/,$(SLOW))

test: .venv/.dev
	@$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest -n 2

bench: .venv/.dev
	$(BIN)/python -m tests.bench.site $(PARTS)

# Brings the catalogues up to date with the source, and compiles them. It needs GNU gettext.
messages: .venv/.dev
	$(EXTRACT) --domain django --extension html,txt,py
	$(EXTRACT) --domain djangojs
	cd games/site && ../../$(BIN)/django-admin compilemessages --verbosity 0

# They are committed, so that running the site needs no Node.js.
bundles:
	$(BUNDLE) --outdir=static/built

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run --settings=tests.settings
	npx --yes @biomejs/biome@2.6.11 ci --config-path=.ci static tests/js
	npx --yes --package typescript@5.9.3 tsc --project .ci/jsconfig.json
	$(BUNDLE) --outdir=build/bundles
	@diff -rq build/bundles static/built || { echo "The bundles are stale: run make bundles"; exit 1; }

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Yukon needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.site: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv (once; about a minute)"
	@$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv, with the test tools (once; about two minutes)"
	@$(BIN)/pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@ .venv/.site
