find_package(OpenCL REQUIRED)
pkg_check_modules(CLFFT REQUIRED IMPORTED_TARGET clFFT)
find_path(VKFFT_INCLUDE_DIR vkFFT.h PATH_SUFFIXES vkFFT REQUIRED)

# The supervisor checks the configuration with it, and must not load OpenCL.
add_library(forcemux_profile STATIC choice.c identity.c profile.c)
target_link_libraries(forcemux_profile PUBLIC forcemux_proto)

add_library(forcemux_device STATIC arena.c cache.c compiler_process.c device.c discovery.c fft.c
                                   fft_clfft.c fft_vkfft.c library_launches.c library_programs.c
                                   opencl.c probe.c program.c shelf.c traits.c)
target_include_directories(forcemux_device SYSTEM PRIVATE ${VKFFT_INCLUDE_DIR})
target_link_libraries(forcemux_device PUBLIC forcemux_log forcemux_profile OpenCL::OpenCL
                                      PRIVATE PkgConfig::CLFFT ${CMAKE_DL_LIBS})
# VkFFT is a 1.5 MB header that runs only when planning; optimising it takes minutes.
set_source_files_properties(fft_vkfft.c PROPERTIES COMPILE_OPTIONS -O0)
