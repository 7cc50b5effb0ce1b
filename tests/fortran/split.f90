! On three ranks, splits the system in SYSTEM STATE and compares it with the whole.
program split_test
    use checks
    use forcemux_mpi
    use mpi, only: INTEGER_WORLD => MPI_COMM_WORLD
    use mpi_f08, only: MPI_COMM_WORLD, MPI_Comm_rank, MPI_Finalize, MPI_Init
    implicit none
    type(fmx_model) :: model
    type(fmx_client) :: client
    type(fmx_session) :: whole
    type(fmx_mpi_session) :: session
    type(fmx_system) :: system
    real(dp), allocatable :: wanted(:, :)
    real(dp) :: wanted_energy, wanted_virial(3, 3)
    integer :: rank, atoms, i

    call MPI_Init()
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    call read_arguments(model)
    atoms = model%system%atom_count
    call check_agreement()
    call fmx_mpi_connect(INTEGER_WORLD, client, atoms)
    call fmx_session_open(client, model%system, whole)
    allocate (wanted(3, atoms))
    call fmx_evaluate(whole, model%positions, wanted, energy=wanted_energy, virial=wanted_virial)
    call fmx_session_close(whole)

    if (rank == 0) system = fmx_system(atom_count=atoms, charges=[1.0_dp])
    call fmx_mpi_session_open(MPI_COMM_WORLD, client, system, session, stat=stat, errmsg=errmsg)
    call check_refused(FMX_ERROR_INPUT, 'rank 0: charges must have the shape')
    call fmx_mpi_session_open(INTEGER_WORLD, client, model%system, session, device_count=1, &
        timeout=500.0_dp)
    call fmx_mpi_session_update(session, system, stat, errmsg)
    call check_refused_on(0, 'charges must have the shape')
    call fmx_mpi_session_update(session, model%system)

    call check_steps([(i, i = rank + 1, atoms, 3)])
    call check_steps([(i, i = merge(atoms, 0, rank == 1), 1, -1)]) ! one rank owns all, backwards
    call check_description()
    call fmx_mpi_session_close(session)
    call fmx_disconnect(client)
    call MPI_Finalize()
    deallocate (wanted)

contains

    subroutine check_refused_on(culprit, cause)
        integer, intent(in) :: culprit
        character(*), intent(in) :: cause
        if (rank == culprit) then
            call check_refused(FMX_ERROR_INPUT, cause)
        else
            call check_refused(FMX_ERROR_INPUT, 'rank '//achar(iachar('0') + culprit))
        end if
    end subroutine

    subroutine check_agreement()
        stat = merge(FMX_ERROR_LIMIT, FMX_OK, rank == 2)
        errmsg = 'no room'
        call fmx_mpi_agree(MPI_COMM_WORLD, stat, errmsg)
        call check_refused(FMX_ERROR_LIMIT, 'rank 2: no room')
        stat = FMX_OK
        call fmx_mpi_agree(INTEGER_WORLD, stat)
        call check(stat == FMX_OK, 'agreeing on success')
        call fmx_mpi_connect(MPI_COMM_WORLD, client, address='unix:absent', stat=stat, &
            errmsg=errmsg)
        call check_refused(FMX_ERROR_CONNECTION, 'absent')
    end subroutine

    subroutine check_steps(ids)
        integer, intent(in) :: ids(:)
        real(dp) :: forces(3, size(ids)), virial(3, 3)
        real(sp), target :: single(3, size(ids))
        real(dp), target :: energy
        call fmx_mpi_evaluate(session, ids, model%positions(:, ids), &
            forces(:, merge(2, 1, rank == 1):), stat=stat, errmsg=errmsg)
        call check_refused_on(1, 'forces must have the shape')

        call fmx_mpi_evaluate(session, ids, model%positions(:, ids), forces, energy=energy, &
            virial=virial)
        call check(same([forces], [wanted(:, ids)]), 'forces')
        call check(same([energy, virial], [wanted_energy, wanted_virial]), 'totals')
        energy = 0
        call fmx_mpi_submit(session, ids, real(model%positions(:, ids), sp), single, &
            energy=energy)
        call fmx_mpi_wait(session)
        call check(near([real(single, dp)], [forces], 2e-5_dp), 'single precision')
        call check(near([energy], [wanted_energy], 1e-5_dp), 'the energy after a wait')
    end subroutine

    subroutine check_description()
        type(fmx_session_info) :: info
        call fmx_mpi_session_describe(session, info)
        call check(all(info%pme_grid == model%system%pme_grid), 'the grid')
        call check(fmx_mpi_session_device_count(session) == 1, 'the devices')
    end subroutine
end program
