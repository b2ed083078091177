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

# Puts the trees that ci/by-hand takes into a folder.
unpack_for_building_by_hand() {
    local downloads
    downloads=$("$KILN" fetch megadrive --json)
    download() { jq -r --arg name "$1" '.[] | select(.file | startswith($name)).path' <<<"$downloads"; }
    mkdir -p "$1"/{binutils,gcc}
    tar -xf "$(download binutils)" --strip-components=1 -C "$1/binutils"
    tar -xOf "$(download gcc)" --wildcards '*/gcc-*.tar.xz' | tar -xJ --strip-components=1 -C "$1/gcc"
    patch --silent -p1 -d "$1/gcc" <patches/gcc/no-manual-check.patch
}

# Serves $scratch, which is the current folder and holds release.pub, at $address until the script ends.
serve_scratch() {
    address=127.0.0.1:${PORT:-8741}
    cat >nginx.conf <<END
daemon off; master_process off; pid pid; events {}
http {
    access_log off; sendfile on; $(printf '%s_temp_path temporary; ' client_body proxy fastcgi uwsgi scgi)
    server { listen $address; root .; }
}
END
    /usr/sbin/nginx -p "$scratch" -e errors -c nginx.conf &
    nginx=$!
    trap 'kill $nginx; rm -rf "$scratch"' EXIT
    export no_proxy=127.0.0.1
    curl -sf --retry 5 --retry-connrefused "http://$address/release.pub" | cmp - release.pub
}

# Prints the seconds that a command takes.
seconds() {
    local start=$EPOCHREALTIME
    "$@" >log 2>&1 || { tail -n 30 log >&2 && return 1; }
    calculate "$EPOCHREALTIME - $start"
}

calculate() { awk "BEGIN { printf \"%.3f\n\", $1 }"; }
median() { sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }

# Prints the processor seconds of a command and its children.
processor_seconds() {
    local TIMEFORMAT='%3U + %3S' sum
    sum=$({ time "$@" >log 2>&1; } 2>&1) || { tail -n 30 log >&2 && return 1; }
    calculate "$sum"
}

# Takes files, for the caller's compile_with_ours and compile_with_baseline.
# A shared machine's speed drifts by a tenth within seconds. So the two take turns on each file,
# swap places each round, and are judged by each file's best time.
compare_compile_times() {
    local round file which start order
    for round in {1..6}; do
        order=(ours baseline)
        ((round % 2)) && order=(baseline ours)
        for file; do
            for which in "${order[@]}"; do
                start=$EPOCHREALTIME
                "compile_with_$which" "$file"
                echo "$which $file $start $EPOCHREALTIME"
            done
        done
    done | awk '{ key = $1 " " $2; if (!(key in best) || $4 - $3 < best[key]) best[key] = $4 - $3 }
        END { for (key in best) { split(key, part); total[part[1]] += best[key] }
              printf "compile time, ours / baseline: %.3f s / %.3f s = %.3f\n", total["ours"], total["baseline"], total["ours"] / total["baseline"] }'
}
