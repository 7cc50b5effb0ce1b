# Each program is embedded as one string, with the files that it includes written out in place.
file(GLOB kernel_files CONFIGURE_DEPENDS *.cl *.h)
set(embedded "")
foreach(program common search extended perturbed joint pairs mesh_fused mesh_library)
    add_custom_command(
        OUTPUT ${program}.c
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=${program} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
        DEPENDS embed.cmake ${kernel_files})
    list(APPEND embedded ${CMAKE_CURRENT_BINARY_DIR}/${program}.c)
endforeach()
add_library(forcemux_kernels STATIC ${embedded})
