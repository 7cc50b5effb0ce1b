find_package(MPI REQUIRED COMPONENTS C)
set_target_properties(MPI::MPI_C PROPERTIES IMPORTED_GLOBAL TRUE)

add_library(forcemux_mpi SHARED
    agree.c board.c connect.c crew.c crew_wait.c far.c holding.c install.c lead.c leader.c owners.c
    parcel.c peers.c placement.c relay.c request.c roll.c session.c slabs.c span.c step.c team.c)
set_target_properties(forcemux_mpi PROPERTIES VERSION ${PROJECT_VERSION}
                                              SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(forcemux_mpi PUBLIC forcemux MPI::MPI_C PRIVATE forcemux_core)
# MPI keeps a callback into the library, so it must not be unloaded.
target_link_options(forcemux_mpi PRIVATE LINKER:--exclude-libs,ALL LINKER:-z,nodelete)
