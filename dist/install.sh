#!/bin/sh
# Installs kiln, once its archive has the hash that is written below. Needs no root.
# Usage: sh install.sh [--prefix DIR] [--from URL] [TARGET...]
#   --prefix DIR  in place of ~/.local
#   --from URL    a copy of the release
#   TARGET        a toolchain to install too, from the release's channel
set -eu

# dist/release fills these in.
from=''
archives=''
channel=''
public_key=''

fail() {
    printf 'error: %s\nhelp: %s\n' "$1" "$2" >&2
    exit 1
}

download() {
    if command -v curl >/dev/null; then
        curl --fail --silent --show-error --location --retry 3 --output "$2" -- "$1"
    else
        wget --quiet --output-document "$2" -- "$1"
    fi
}

install_kiln() {
    host=$(uname -m)-$system
    line=$(echo "$archives" | grep -F -- "-$host.") || fail "this release has no kiln for $host" 'build it with cargo'
    expected=${line%% *} archive=${line##* }

    mkdir -p "$prefix/bin" "$prefix/share"
    scratch=$(mktemp -d "$prefix/bin/.kiln-XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 1' INT TERM
    download "${from%/}/$archive" "$scratch/archive" || fail "cannot download $archive" 'check the network, and that curl or wget is installed'
    received=$(sha256sum <"$scratch/archive" | cut -c1-64)
    [ "$received" = "$expected" ] || fail "$archive has the wrong hash: $received, not $expected" 'nothing was installed; try again, and then tell whoever published it'

    if [ "$system" = windows ]; then unzip -q "$scratch/archive" -d "$scratch"; else tar -xzof "$scratch/archive" -C "$scratch"; fi
    cp -R "$scratch/kiln/share/." "$prefix/share"
    mv -f "$scratch"/kiln/bin/* "$prefix/bin"
    echo "installed $("$prefix/bin/kiln" --version) in $prefix/bin" >&2
}

# A user's own settings are left as they are.
choose_channel() {
    folder=${KILN_HOME:-${XDG_CONFIG_HOME:-$HOME/.config}/crosskiln}
    [ "$system" != windows ] || folder=$(cygpath --unix "${KILN_HOME:-$APPDATA/crosskiln/config}")
    if [ -n "$channel" ] && [ ! -e "$folder/config.toml" ]; then
        mkdir -p "$folder"
        printf 'channel = "%s"\npublic_key = "%s"\n' "$channel" "$public_key" >"$folder/config.toml"
    fi
}

# Nothing runs before the last line, so a download of this file that was cut short does nothing.
main() {
    prefix=''
    while [ $# != 0 ]; do
        case $1 in
        --prefix) prefix=${2:?takes a folder} && shift 2 ;;
        --from) from=${2:?takes a URL} && shift 2 ;;
        -*) echo 'usage: sh install.sh [--prefix DIR] [--from URL] [TARGET...]' >&2 && exit 2 ;;
        *) break ;;
        esac
    done
    prefix=${prefix:-$HOME/.local}
    [ -n "$archives" ] || fail 'this is the template of the installer' 'run the install.sh that dist/release writes'

    # On Windows, the shell is Git's or MSYS2's.
    system=$(uname -s | tr '[:upper:]' '[:lower:]')
    case $system in
    *_nt-*) system=windows prefix=$(cygpath --unix "$prefix") ;;
    esac
    install_kiln
    choose_channel
    for target; do
        "$prefix/bin/kiln" install "$target" ${channel:+--channel "$channel" --public-key "$public_key"}
    done
    case :$PATH: in
    *:"$prefix/bin":*) ;;
    *) echo "next, put $prefix/bin on your PATH" >&2 ;;
    esac
}

main "$@"
