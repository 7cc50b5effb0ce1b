# The extension module, and the libraries that go into the wheel beside it. Only pip builds these.
add_subdirectory(../lib lib)
add_subdirectory(../openmm openmm)
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)

set(headers
    ${PROJECT_SOURCE_DIR}/proto/include/forcemux_types.h
    ${PROJECT_SOURCE_DIR}/client/include/forcemux.h
    ${PROJECT_SOURCE_DIR}/client/include/forcemux_openmm.h
    ${PROJECT_SOURCE_DIR}/proto/term_kinds.h)
add_custom_command(
    OUTPUT native.c
    COMMAND Python::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/bind.py ${CMAKE_C_COMPILER} native.c
            ${headers}
    DEPENDS bind.py ${headers})

# cffi keeps to Python's stable ABI, so one build serves all later versions.
Python_add_library(_native MODULE ${CMAKE_CURRENT_BINARY_DIR}/native.c)
set_target_properties(_native PROPERTIES SUFFIX .abi3.so)
target_link_libraries(_native PRIVATE forcemux forcemux_openmm forcemux_proto)
target_compile_options(_native PRIVATE -Wno-missing-prototypes)
set_target_properties(_native forcemux_openmm PROPERTIES INSTALL_RPATH $ORIGIN)
# A wheel cannot hold the links that versioned libraries come with.
set_property(TARGET forcemux forcemux_openmm PROPERTY VERSION)
install(TARGETS _native forcemux forcemux_openmm LIBRARY DESTINATION forcemux NAMELINK_SKIP)
