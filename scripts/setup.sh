# Sourced by the other scripts: finds Rust, and installs the system packages that they name.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

TO_BUILD=(gcc libc6-dev)
TO_PLAY=(libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libwayland-client0)
TEST_DESKTOP=(xvfb openbox xdotool x11-xkb-utils dbus procps)

say() {
    printf '%s\n' "$*" >&2
}

# Takes Debian's package names.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        name_missing "$@"
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt-get: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2 || {
        say "That failed. Install those packages as root, then run this again."
        exit 1
    }
}

# Other distributions name their packages differently, so look for what the packages hold.
name_missing() {
    local -A holds=(
        [gcc]=cc [libvulkan1]=libvulkan.so.1 [libegl1]=libEGL.so.1 [libx11-xcb1]=libX11-xcb.so.1
        [libxkbcommon-x11-0]=libxkbcommon-x11.so.0 [libxcursor1]=libXcursor.so.1 [libxi6]=libXi.so.6
        [libwayland-client0]=libwayland-client.so.0 [xvfb]=Xvfb [x11-xkb-utils]=setxkbmap [dbus]=dbus-run-session
        [openbox]=openbox [xdotool]=xdotool [wmctrl]=wmctrl [xclip]=xclip [sway]=sway [wtype]=wtype [grim]=grim
        [gnome-2048]=gnome-2048 [appstream]=appstreamcli [desktop-file-utils]=desktop-file-validate
        [imagemagick]=convert [librsvg2-bin]=rsvg-convert [pulseaudio]=pulseaudio [pulseaudio-utils]=parec
        [gcc-mingw-w64-x86-64-win32]=x86_64-w64-mingw32-gcc [wine64]=wine [icoutils]=wrestool [zip]=zip [unzip]=unzip
        [fonttools]=fonttools [python3]=python3 [chromium]=chromium [firefox-esr]=firefox-esr [nodejs]=node [npm]=npm
        [perl]=shasum [libharfbuzz-bin]=hb-shape [binutils]=objdump [xz-utils]=xz
    )
    local package thing libraries
    libraries=$(PATH=$PATH:/sbin ldconfig -p 2>/dev/null || true)
    for package in "$@"; do
        thing=${holds[$package]:-}
        if [[ -n $thing && $libraries != *"$thing"* ]] && ! command -v "$thing" >/dev/null; then
            say "Missing: $thing. Install the package that holds it (Debian calls it $package)."
        fi
    done
}

need_rust() {
    PATH=$PATH:$HOME/.cargo/bin
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
    [[ $(printf '%s\n' "$wanted" "$found" | sort -V | head -n1) != "$wanted" ]] || return 0
    if ! command -v rustup >/dev/null; then
        say "glass2048 needs Rust $wanted or newer, and found ${found:-none}. Installing rustup from https://rustup.rs into ~/.cargo."
        need_packages curl ca-certificates
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none >&2
    fi
    say "Installing Rust $wanted with rustup."
    rustup toolchain install "$wanted" >&2
    PATH=$HOME/.cargo/bin:$PATH
    export RUSTUP_TOOLCHAIN=$wanted
}

need_target() {
    [[ ! -d $(rustc --print sysroot)/lib/rustlib/$1 ]] || return 0
    say "Installing Rust's library for $1 with rustup."
    rustup target add "$1" >&2
}

WASM=wasm32-unknown-unknown

need_web_tools() {
    need_rust
    need_target $WASM
    mkdir -p "${CARGO_TARGET_DIR:-target}"
}

# For the site's tests and benchmark. They compare it with the desktop's program, built as scripts/test has it.
need_browsers() {
    need_packages chromium firefox-esr xvfb xauth libharfbuzz-bin "${TO_PLAY[@]}"
    command -v npm >/dev/null || need_packages nodejs npm
    need_rust
    cargo test --locked --features training,desktop-tests --test suite --no-run
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm ci --prefix web --no-audit --no-fund
}

# Makes game.js and game_bg.wasm in a folder, from what cargo has built.
bind() {
    cargo run --locked --manifest-path web/binder/Cargo.toml --example bind --target-dir "$(target_folder)" -- "$1" "$2"
}

version() {
    sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml
}

target_folder() {
    (cd "${CARGO_TARGET_DIR:-target}" && pwd)
}

# Builds the program, with the profile in GLASS2048_PROFILE or else for release, and sets GAME to its path.
build_game() {
    need_packages "${TO_BUILD[@]}" "${TO_PLAY[@]}" "$@"
    need_rust
    cargo build --profile "${GLASS2048_PROFILE:-release}" --locked
    GAME=$(target_folder)/${GLASS2048_PROFILE:-release}/glass2048
}
