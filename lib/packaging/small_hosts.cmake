# The three switches for small hosts. Each is a macro that reaches whoever links the library.
include(CheckCSourceCompiles)

# One that is already given to the compiler counts as its option.
get_directory_property(given_macros COMPILE_DEFINITIONS)
set(given_macros "${CMAKE_C_FLAGS};${given_macros}")
foreach(switch BOARDGAMES_NO_OS BOARDGAMES_CUSTOM_ALLOCATOR)
    if(given_macros MATCHES "(D ?|;)${switch}")
        set(${switch} ON)
    endif()
endforeach()
if(given_macros MATCHES "(D ?|;)MANCALA_MAX_BUCKETS=([0-9]+)")
    set(MANCALA_MAX_BUCKETS ${CMAKE_MATCH_2})
endif()

# A system that CMake knows is never checked, so a build that cannot work there fails aloud. But
# given no name, CMake assumes this machine's, even for a compiler that targets no known platform.
set(boardgames_knows_system OFF)
if((UNIX OR WIN32 OR APPLE) AND (CMAKE_CROSSCOMPILING OR CMAKE_C_PLATFORM_ID))
    set(boardgames_knows_system ON)
endif()

# An SDK may give its system any other name, so only building our own calls to one can tell.
function(boardgames_look_for_system)
    set(CMAKE_REQUIRED_INCLUDES "${PROJECT_SOURCE_DIR}/lib" "${PROJECT_SOURCE_DIR}/include")
    set(CMAKE_REQUIRED_DEFINITIONS -D_GNU_SOURCE)
    check_c_source_compiles([[
        #include "core/clock.c"
        #include "core/system_seed.c"
        int main(void) { uint64_t seed; return boardgames_now() < 0 || boardgames_system_seed(&seed); }
    ]] BOARDGAMES_HAS_SYSTEM)
endfunction()

set(lacks_system OFF)
if(NOT boardgames_knows_system AND NOT DEFINED BOARDGAMES_NO_OS)
    boardgames_look_for_system()
    if(NOT BOARDGAMES_HAS_SYSTEM)
        set(lacks_system ON)
    endif()
endif()
option(BOARDGAMES_NO_OS "Use ISO C alone: no threads, files or system seed" ${lacks_system})
option(BOARDGAMES_CUSTOM_ALLOCATOR "Allocate through four functions that the host defines" OFF)
set(MANCALA_MAX_BUCKETS "" CACHE STRING "Fewer buckets than the usual 1000, for a small stack")

if(BOARDGAMES_CUSTOM_ALLOCATOR AND BUILD_SHARED_LIBS)
    message(FATAL_ERROR "BOARDGAMES_CUSTOM_ALLOCATOR needs a static library: turn BUILD_SHARED_LIBS off")
endif()
if(NOT "${MANCALA_MAX_BUCKETS}" MATCHES "^([1-9][0-9]?[0-9]?|1000)?$")
    message(FATAL_ERROR "MANCALA_MAX_BUCKETS must be from 1 to 1000, not ${MANCALA_MAX_BUCKETS}")
endif()

set(boardgames_switches "")
foreach(switch BOARDGAMES_NO_OS BOARDGAMES_CUSTOM_ALLOCATOR)
    if(${switch})
        list(APPEND boardgames_switches ${switch})
    endif()
endforeach()
if(MANCALA_MAX_BUCKETS)
    list(APPEND boardgames_switches MANCALA_MAX_BUCKETS=${MANCALA_MAX_BUCKETS})
endif()
