#!/bin/sh
# Gets Firefox and WebKit, with their drivers, for "make test-all". It fails if it cannot.
set -eu
has() { command -v "$1" >/dev/null; }

wanted=""
has firefox-esr || has firefox || wanted="firefox-esr"
has WebKitWebDriver || wanted="$wanted webkit2gtk-driver"
has Xvfb || wanted="$wanted xvfb"
if [ -n "$wanted" ]; then
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    echo "Install these Debian packages, or your system's like, and run this again: $wanted" >&2
    exit 1
  fi
  apt-get update -qq
  # shellcheck disable=SC2086
  apt-get install -y -qq --no-install-recommends $wanted
fi

# Debian has no geckodriver. Without micromamba, Selenium downloads one when the test starts.
if ! has geckodriver && ! has .venv/gecko/bin/geckodriver && has micromamba; then
  micromamba create --yes --quiet --prefix "$(pwd -P)/.venv/gecko" --channel conda-forge geckodriver
fi
