# The toolchain file of psp-cmake: pspsdk's, with assembly's dependencies taken from GCC, which sees .incbin.
include("${CMAKE_CURRENT_LIST_DIR}/pspdev.cmake")
set(CMAKE_ASM_DEPFILE_FORMAT gcc)
set(CMAKE_ASM_DEPENDS_USE_COMPILER TRUE)
