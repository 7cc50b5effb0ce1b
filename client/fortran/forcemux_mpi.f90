! forcemux for MPI programs: all of the module forcemux, and the calls of forcemux_mpi.h.
module forcemux_mpi
    use forcemux
    use forcemux_split
    implicit none
end module
