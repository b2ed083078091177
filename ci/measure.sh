# shellcheck shell=bash
# Read by the benchmarks, in place of common.sh.
# shellcheck source=ci/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

choose_kiln() {
    if [ -z "${KILN:-}" ]; then
        cargo build --release --locked
        KILN=${CARGO_TARGET_DIR:-$PWD/target}/release/kiln
    fi
}

describe_machine() {
    echo "$(nproc) processors:$(grep -m1 'model name' /proc/cpuinfo | cut -d: -f2); $(cc --version | head -n1)"
}

# Prints the seconds that a command takes.
seconds() {
    local start=$EPOCHREALTIME
    "$@" >log 2>&1 || { tail -n 30 log >&2 && return 1; }
    calculate "$EPOCHREALTIME - $start"
}

calculate() { awk "BEGIN { printf \"%.3f\n\", $1 }"; }
median() { sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }
