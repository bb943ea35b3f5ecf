# A toolchain for Microsoft's ABI: clang-cl and lld-link, with Debian's libwine-dev in place of
# Microsoft's own headers and import libraries.
set(CMAKE_SYSTEM_NAME Windows)
find_program(CMAKE_C_COMPILER NAMES clang-cl clang-cl-14 REQUIRED)
set(CMAKE_TRY_COMPILE_CONFIGURATION Release) # Wine has no C library for debugging

set(headers /usr/include/wine/wine)
string(JOIN " " CMAKE_C_FLAGS_INIT
    -imsvc ${headers}/msvcrt -imsvc ${headers}/windows -D_UCRT -D__WINE_USE_MSVCRT /GS-
    -Disgreaterequal=__builtin_isgreaterequal) # which Wine's math.h lacks

# The libraries go among the flags, where CMake does not add .lib to their names.
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT /nodefaultlib /manifest:no
    /libpath:/usr/lib/x86_64-linux-gnu/wine/x86_64-windows libucrtbase.a libkernel32.a libwinecrt0.a)
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} /noentry")
set(CMAKE_C_STANDARD_LIBRARIES "" CACHE STRING "")
