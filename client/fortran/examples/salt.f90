! The ranks share one crystal of rock salt, and find its Madelung constant.
program salt
    use, intrinsic :: iso_fortran_env, only: dp => real64
    use mpi_f08
    use forcemux_mpi
    implicit none
    integer, parameter :: SIDE = 8, IONS = SIDE**3
    real(dp), parameter :: SPACING = 0.282_dp ! nm
    type(fmx_client) :: client
    type(fmx_system) :: crystal
    type(fmx_mpi_session) :: session
    integer, allocatable :: ids(:)
    real(dp), allocatable :: positions(:, :), forces(:, :)
    real(dp) :: energy
    integer :: rank, ranks, i

    call MPI_Init()
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks)

    ! Only rank 0 needs to know the whole system.
    if (rank == 0) then
        crystal = fmx_system(atom_count=IONS, cutoff=0.9_dp, electrostatics=FMX_PME, &
            ewald_tolerance=1e-5_dp)
        crystal%charges = [((-1.0_dp)**sum(site(i)), i = 1, IONS)]
        do i = 1, 3
            crystal%box(i, i) = SIDE*SPACING
        end do
    end if
    call fmx_mpi_connect(MPI_COMM_WORLD, client)
    call fmx_mpi_session_open(MPI_COMM_WORLD, client, crystal, session)

    ! Each rank passes the ions that it owns, and gets their forces.
    ids = [(i, i = rank + 1, IONS, ranks)]
    allocate (positions(3, size(ids)), forces(3, size(ids)))
    do i = 1, size(ids)
        positions(:, i) = SPACING*site(ids(i))
    end do
    call fmx_mpi_evaluate(session, ids, positions, forces, energy=energy)
    if (rank == 0) print '("Madelung constant: ", f6.4)', &
        -2*energy/IONS*SPACING/FMX_COULOMB_CONSTANT

    call fmx_mpi_session_close(session)
    call fmx_disconnect(client)
    call MPI_Finalize()
    deallocate (ids, positions, forces)

contains

    pure function site(ion)
        integer, intent(in) :: ion
        integer :: site(3)
        site = mod((ion - 1)/[1, SIDE, SIDE**2], SIDE)
    end function
end program
