cmake_minimum_required(VERSION 4.4)
project(forcemux VERSION 0.1.0 LANGUAGES C)

# The oldest releases that implement the subset of C23 in use, constexpr among it.
set(minimum_version_GNU 13)
set(minimum_version_Clang 19)
if(CMAKE_C_COMPILER_VERSION VERSION_LESS "${minimum_version_${CMAKE_C_COMPILER_ID}}")
    message(FATAL_ERROR
        "forcemux is written in C23, but ${CMAKE_C_COMPILER} has version ${CMAKE_C_COMPILER_VERSION}. "
        "Install GCC 16 (${minimum_version_GNU} is the minimum) and name it in CC; see docs/install.md.")
endif()

include(CMakeDependentOption)
option(FORCEMUX_DAEMON "Build the daemon (needs OpenCL)" ON)
option(FORCEMUX_MPI "Build what needs MPI: its library, and the forcemux command" ON)
cmake_dependent_option(FORCEMUX_TESTS "Build the tests (needs Criterion)" ON
                       "FORCEMUX_DAEMON;FORCEMUX_MPI" OFF)
option(FORCEMUX_WERROR "Treat warnings as errors" OFF)
set(FORCEMUX_SANITIZE "" CACHE STRING "address (with UBSan), thread, or fuzzer (needs Clang)")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and clang-tidy rejects the flags of the scan
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

add_compile_definitions(_GNU_SOURCE FORCEMUX_VERSION="${PROJECT_VERSION}")
set(c_options -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla
              -fno-math-errno)
add_compile_options("$<$<NOT:$<COMPILE_LANGUAGE:Fortran>>:${c_options}>"
                    "$<$<COMPILE_LANG_AND_ID:Fortran,GNU>:-std=f2018;-Wall>"
                    $<$<BOOL:${FORCEMUX_WERROR}>:-Werror>)
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
# The supervisor and the workers link forcemux_proto, but must not load OpenSSL. Only some
# toolchains pass this option by default.
add_link_options(LINKER:--as-needed)

set(sanitizers_address address,undefined,float-cast-overflow)
set(sanitizers_thread thread)
set(sanitizers_fuzzer ${sanitizers_address},fuzzer-no-link)
if(DEFINED sanitizers_${FORCEMUX_SANITIZE})
    add_compile_options(-fsanitize=${sanitizers_${FORCEMUX_SANITIZE}} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    # gfortran's check takes an absent optional argument that is passed on for a use of NULL.
    add_compile_options($<$<COMPILE_LANGUAGE:Fortran>:-fno-sanitize=null>)
    add_link_options(-fsanitize=${sanitizers_${FORCEMUX_SANITIZE}})
elseif(FORCEMUX_SANITIZE)
    message(FATAL_ERROR "FORCEMUX_SANITIZE is ${FORCEMUX_SANITIZE}, not address, thread or fuzzer")
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(proto)
# `pip install .` builds only the Python package, which needs neither OpenCL nor MPI.
if(SKBUILD)
    add_subdirectory(client/python)
    return()
endif()

include(CheckLanguage)
check_language(Fortran)
if(CMAKE_Fortran_COMPILER)
    enable_language(Fortran)
else()
    message(STATUS "There is no Fortran compiler, so the Fortran modules are left out.")
    unset(CMAKE_Fortran_COMPILER CACHE) # so that one installed later is found
endif()

if(FORCEMUX_DAEMON)
    add_subdirectory(kernels)
    add_subdirectory(daemon)
endif()
if(FORCEMUX_DAEMON AND FORCEMUX_SANITIZE)
    # Instrumenting VkFFT's 1.5 MB header would take longer than all the rest.
    set_property(SOURCE daemon/device/fft_vkfft.c DIRECTORY daemon/device APPEND
                 PROPERTY COMPILE_OPTIONS -fno-sanitize=all)
endif()
add_subdirectory(client)
add_subdirectory(deploy)
if(FORCEMUX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
