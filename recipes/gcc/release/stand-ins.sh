# shellcheck shell=sh
# Writes headers for train.sh here. $1 is GCC's source, and $2 this file's folder.
# The target has no C library yet, and libstdc++ is not configured, so they stand in for both.
library=$1/libstdc++-v3

mkdir sys bits
for name in config ctype dconfig errno gstdint limits signal stdio stdlib string sys/types; do
    cp "$2/c-library.h" "$name.h"
done

settings='__GLIBCXX__|_GLIBCXX_(RELEASE|INLINE_VERSION|HAVE_ATTRIBUTE_VISIBILITY|EXTERN_TEMPLATE|USE_[A-Z0-9_]*)'
{ sed -E "s/^# *define ($settings) *\$/& 0/" "$library/include/bits/c++config" && echo '#endif'; } >bits/c++config.h
cp "$library"/libsupc++/*.h "$library"/config/os/generic/*.h "$library"/config/cpu/generic/*.h bits
