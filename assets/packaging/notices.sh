#!/usr/bin/env bash
# Gathers the crates' licences into NOTICES.txt. Run it after any change to Cargo.lock.
set -euo pipefail
cd "$(dirname "$0")"

cargo about --version >/dev/null 2>&1 || cargo install --locked --features cli cargo-about
cargo fetch --locked
cargo about generate --frozen --fail --manifest-path ../../Cargo.toml --config about.toml --output-file NOTICES.txt about.hbs
tr -d '\r' <NOTICES.txt >NOTICES.new
mv NOTICES.new NOTICES.txt
