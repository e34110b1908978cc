#!/bin/sh
# Checks our PDFs with other people's programs, which are too large and slow for `make test`.
# Needs Ghostscript, qpdf, npm and micromamba; installs veraPDF and pdf.js under .venv the first time.
set -eu
python=$1
export PRINT_TOOLS="${PRINT_TOOLS:-$PWD/.venv/print-tools}"

for program in gs qpdf npm; do
    command -v "$program" >/dev/null || { echo "install $program first (on Debian: ghostscript qpdf npm)" >&2; exit 1; }
done
if [ ! -x "$PRINT_TOOLS/verapdf/bin/verapdf" ]; then
    micromamba create --quiet --yes --prefix "$PRINT_TOOLS/verapdf" --channel conda-forge verapdf
fi
if [ ! -d "$PRINT_TOOLS/pdfjs/node_modules/pdfjs-dist" ]; then
    npm install --silent --prefix "$PRINT_TOOLS/pdfjs" pdfjs-dist@5
fi
"$python" -m pytest --quiet tests/press/outside
