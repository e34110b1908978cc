#!/bin/sh
# Installs the wheel, and then the last commit by its git URL, outside the checkout, and prints from each.
set -eu
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" -m build --wheel --outdir "$scratch" . >/dev/null
"$1" -m venv "$scratch/venv"
cd "$scratch"
pip="venv/bin/pip install --quiet --disable-pip-version-check"

$pip ./*.whl
venv/bin/rulepress pack oldheads --seed wheel -o wheel.pdf
venv/bin/rulepress new starter
venv/bin/rulepress deck starter --seed wheel -o starter.pdf

$pip --force-reinstall --no-deps "git+file://$checkout"
venv/bin/rulepress pack oldheads --seed wheel -o git.pdf
test -s wheel.pdf && test -s starter.pdf && test -s git.pdf
