# SPDX-License-Identifier: MIT
# shellcheck shell=bash disable=SC2034  # the scripts beside this one use the variables

source_dir=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
build_dir=${BUILD_DIR:-$source_dir/build}

game_packages=(
    gcc libc6-dev meson pkgconf gettext libxml2-utils shared-mime-info desktop-file-utils
    libadwaita-1-dev libgtk-4-bin libjson-glib-dev libarchive-dev libgstreamer1.0-dev
    libxml2-dev libsqlite3-dev libzstd-dev
    gstreamer1.0-plugins-base gstreamer1.0-plugins-good librsvg2-common webp-pixbuf-loader
    adwaita-icon-theme fonts-cantarell fonts-dejavu-core fonts-noto-color-emoji
)

test_packages=(
    appstream at-spi2-core dbus-daemon locales-all openbox orca poppler-utils procps python3-pyatspi
    speech-dispatcher speech-dispatcher-espeak-ng x11-xkb-utils x11-xserver-utils xauth xdotool xvfb
)

say() {
    echo "$*" >&2
}

# Installs those of the named Debian packages that are missing. Elsewhere the names differ, so
# it is left to the build to say what it lacks.
install_packages() {
    local package missing=() sudo=()

    if ! command -v apt-get >/dev/null; then
        say "This system has no apt. If something is missing, docs/installing.md lists what to install."
        return
    fi

    for package; do
        dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        sudo=(sudo)
        if ! command -v sudo >/dev/null; then
            say "Packages are missing. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
    fi

    say "Installing ${missing[*]}"
    # One unreachable source is no reason to stop: the install says if it mattered.
    "${sudo[@]}" apt-get update -qq >&2 || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        --no-remove -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}

install_test_packages() {
    install_packages "${game_packages[@]}" "${test_packages[@]}"
}

# The version of GNOME's runtime that the Flatpak is built for.
runtime_branch() {
    sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' "$source_dir"/flatpak/*.json
}

configure() {
    local options

    read -ra options <<<"${MESON_OPTIONS:-}"
    [[ -f $build_dir/build.ninja ]] || meson setup "$build_dir" "$source_dir" "${options[@]}" >&2
}
