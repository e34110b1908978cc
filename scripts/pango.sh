#!/bin/sh
# Installs Pango, which WeasyPrint sets text with, if the given Python cannot load it.
set -eu
has_pango() { "$1" -c 'import weasyprint' >/dev/null 2>&1; }
has() { command -v "$1" >/dev/null 2>&1; }

# Debian packs the font subsetter apart. It only saves time, so it is not worth asking for a password.
has_subsetter() { ! has apt-get || dpkg -s libharfbuzz-subset0 >/dev/null 2>&1 || [ "$(id -u)" != 0 ]; }

has_pango "$1" && has_subsetter && exit 0
echo "Pango or a part of it is missing; installing it with the system's package manager." >&2
sudo=sudo
[ "$(id -u)" != 0 ] || sudo=
if has apt-get; then
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
elif has dnf; then
    $sudo dnf install -y pango
elif has pacman; then
    $sudo pacman -S --noconfirm pango
elif has apk; then
    $sudo apk add pango harfbuzz-subset
elif has brew; then
    brew install pango
fi
has_pango "$1" || { echo "Pango still cannot be loaded; install it by hand (see README.md)." >&2; exit 1; }
