# A user's project in the LANGUAGES given, which builds what it can with the COMPONENTS given.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES ${LANGUAGES})
find_package(forcemux 0.1 REQUIRED ${COMPONENTS})

function(example language source library)
    if(language IN_LIST LANGUAGES AND TARGET forcemux::${library})
        cmake_path(GET source FILENAME name)
        string(REPLACE "." "_" name ${name})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE forcemux::${library})
    endif()
endfunction()

example(C ${EXAMPLES}/dimer.c forcemux)
example(C ${EXAMPLES}/lattice_scan.c mpi)
example(Fortran ${EXAMPLES}/dimer.f90 fortran)
example(Fortran ${EXAMPLES}/salt.f90 mpi_fortran)

file(CONFIGURE OUTPUT agree.cpp CONTENT [[
#include <cstdio>
#include <forcemux_mpi.h>
int main()
{
    MPI_Init(nullptr, nullptr);
    std::puts(fmx_version());
    return fmx_mpi_agree(MPI_COMM_WORLD, FMX_OK, nullptr) | MPI_Finalize();
}
]])
example(CXX ${PROJECT_BINARY_DIR}/agree.cpp mpi)
