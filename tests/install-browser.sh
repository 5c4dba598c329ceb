#!/bin/sh
# Gets a Chromium for the browser tests: the system's if there can be one, else Playwright's.
set -eu
for name in chromium-headless-shell chromium chromium-browser google-chrome; do
  command -v "$name" >/dev/null && exit 0
done
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core && exit 0
fi
.venv/bin/playwright install chromium
