#!/bin/sh
# CMake, with pspsdk's toolchain file.
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
CMAKE_TOOLCHAIN_FILE=$root/psp/share/psp-cmake.cmake PSPDEV=$root exec cmake "$@"
