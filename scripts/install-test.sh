#!/bin/sh
# Installs the wheel with the oldest libraries that it allows, and then the last commit by its git URL, outside the
# checkout, and prints from each.
set -eu
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" -m build --wheel --outdir "$scratch" . >/dev/null
"$1" scripts/floors.py >"$scratch/floors.txt"
"$1" -m venv "$scratch/venv"
cd "$scratch"
pip="venv/bin/pip install --quiet --disable-pip-version-check"

$pip --constraint floors.txt ./*.whl
venv/bin/rulepress pack oldheads --seed wheel --fillable -o wheel.pdf
venv/bin/rulepress new starter
venv/bin/rulepress kit starter --seed wheel --backs -o kit
venv/bin/rulepress deck starter -n 1 --seed wheel --layout png -o pictures
venv/bin/python -c "import generator.watching, generator.web, openpyxl, rich.progress"

$pip --force-reinstall --no-deps "git+file://$checkout"
venv/bin/rulepress pack oldheads --seed wheel -o git.pdf
test -s wheel.pdf && test -s kit/zine.pdf && test -s git.pdf
