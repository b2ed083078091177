# shellcheck shell=sh
# These three passes take a tenth of the time, and make GCC no faster on a processor that reorders.
export HOT_CXXFLAGS='-fno-gcse -fno-schedule-insns2 -fno-tree-vectorize'
export COLD_CXXFLAGS=-Og
