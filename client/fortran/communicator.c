/* The MPI calls that take a communicator, for Fortran's handles: only C can convert those. */
#include "forcemux_mpi.h"

fmx_status fortran_mpi_connect(int comm, const fmx_options *options, size_t atom_count,
                               fmx_client **client, fmx_error *error);
fmx_status fortran_mpi_agree(int comm, fmx_status status, fmx_error *error);
fmx_status fortran_mpi_session_open(int comm, fmx_client *client, const fmx_system *system,
                                    const fmx_mpi_options *options, fmx_mpi_session **session,
                                    fmx_error *error);

fmx_status fortran_mpi_connect(int comm, const fmx_options *options, size_t atom_count,
                               fmx_client **client, fmx_error *error)
{
    return fmx_mpi_connect(MPI_Comm_f2c(comm), options, atom_count, client, error);
}

fmx_status fortran_mpi_agree(int comm, fmx_status status, fmx_error *error)
{
    return fmx_mpi_agree(MPI_Comm_f2c(comm), status, error);
}

fmx_status fortran_mpi_session_open(int comm, fmx_client *client, const fmx_system *system,
                                    const fmx_mpi_options *options, fmx_mpi_session **session,
                                    fmx_error *error)
{
    return fmx_mpi_session_open(MPI_Comm_f2c(comm), client, system, options, session, error);
}
