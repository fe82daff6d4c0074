#!/usr/bin/env bash
# Builds one system's packages into target/packages. See docs/packaging.md.
set -euo pipefail
cd "$(dirname "$0")/../.."

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
target=${CARGO_TARGET_DIR:-$PWD/target}
out=$target/packages
stage=$out/tete-a-tete
programs=(tete-a-tete tete-a-tete-engine)
rm -rf "$stage"
mkdir -p "$stage"
assets/packaging/notices.sh
cp LICENSE-* assets/packaging/NOTICES.txt assets/fonts/OFL.txt docs/*.md "$stage"

# With this folder beside it, the program keeps its saves there, and so on the USB stick.
make_portable() {
    mkdir "$stage/data"
    printf '%s\n' 'Your games and settings are kept here.' 'Vos parties et vos réglages sont gardés ici.' >"$stage/data/README.txt"
}

build() { cargo build --locked --profile dist "$@"; }

case ${1:-} in
linux)
    cargo deb --version >/dev/null 2>&1 || cargo install --locked cargo-deb
    build
    cargo deb --no-build --profile dist --output "$out/"
    for program in "${programs[@]}"; do cp "$target/dist/$program" "$stage"; done
    make_portable
    tar -C "$out" --owner=0 --group=0 -czf "$out/tete-a-tete-$version-linux-$(uname -m).tar.gz" tete-a-tete
    ;;
windows)
    triple=${2:-x86_64-pc-windows-gnu}
    build --target "$triple"
    for program in "${programs[@]}"; do cp "$target/$triple/dist/$program.exe" "$stage"; done
    cp "$stage/tete-a-tete.exe" "$out"
    make_portable
    archive=tete-a-tete-$version-windows.zip
    rm -f "$out/$archive"
    (cd "$out" && if command -v zip >/dev/null; then zip -qr "$archive" tete-a-tete; else 7z a "$archive" tete-a-tete; fi)
    ;;
macos)
    contents=$stage/Tête-à-tête.app/Contents
    mkdir -p "$contents/MacOS" "$contents/Resources"
    MACOSX_DEPLOYMENT_TARGET=11.0 build --target aarch64-apple-darwin --target x86_64-apple-darwin
    for program in "${programs[@]}"; do
        lipo -create -output "$contents/MacOS/$program" "$target"/{aarch64,x86_64}-apple-darwin/dist/"$program"
    done
    cp assets/icons/icon.icns LICENSE-* assets/fonts/OFL.txt assets/packaging/NOTICES.txt "$contents/Resources"
    sed "s/@VERSION@/$version/" assets/packaging/Info.plist >"$contents/Info.plist"
    codesign --force --deep --sign - "$stage/Tête-à-tête.app"
    ditto -c -k --keepParent "$stage" "$out/tete-a-tete-$version-macos.zip"
    ;;
*)
    echo "usage: $0 linux | windows [TARGET] | macos" >&2
    exit 2
    ;;
esac
rm -rf "$stage"
ls -l "$out"
