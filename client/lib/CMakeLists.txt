# libforcemux_mpi takes from this what it needs beyond the public calls.
add_library(forcemux_core STATIC charge_order.c client.c contact.c convert.c enclosure.c
                                 molecules.c order.c recovery.c refinement.c session.c sized.c
                                 step.c trip.c uncached.c wait.c)
target_include_directories(forcemux_core PUBLIC ../include)
target_link_libraries(forcemux_core PUBLIC forcemux_proto)

add_library(forcemux SHARED $<TARGET_OBJECTS:forcemux_core>)
set_target_properties(forcemux PROPERTIES VERSION ${PROJECT_VERSION}
                                          SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(forcemux PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/client/include>
                                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/proto/include>)
target_link_libraries(forcemux PRIVATE forcemux_proto)
target_link_options(forcemux PRIVATE LINKER:--exclude-libs,ALL)
