#!/bin/sh
# Runs a program for `go run` or `go test`. RUNFLAGS holds options of `kiln run`.
root=$(dirname -- "$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")")
target=@TARGET@

has_flag() {
    for flag; do
        case " ${RUNFLAGS:-}" in *" $flag"*) return 0 ;; esac
    done
    return 1
}

# `go test` has a limit of its own, and `go run` has none.
options='' profile='' nearby=.coverage-$$
has_flag --timeout --gdb || options='--timeout 0'
if [ "$target" != omega2 ]; then
    # Go builds in a scratch folder, and a program expects the files of the current one, as it has on Linux.
    has_flag --files --emulator --window || options="$options --files ."
    # It cannot reach that scratch folder, where `go test` wants the coverage.
    for word; do
        shift
        case $word in
        -test.gocoverdir=*) ;;
        -test.coverprofile=*) profile=${word#*=} && set -- "$@" "-test.coverprofile=/$nearby" ;;
        *) set -- "$@" "$word" ;;
        esac
    done
fi

set -f
# shellcheck disable=SC2086
set -- "${KILN:-kiln}" run --target "$target" --toolchain "$root" $options ${RUNFLAGS:-} -- "$@"
[ -n "$profile" ] || exec "$@"
trap '[ ! -e "$nearby" ] || mv -- "$nearby" "$profile"' EXIT
"$@"
