! Connects a communicator's ranks, and splits one system over them.
module forcemux_split
    use mpi_f08, only: MPI_Comm, MPI_Comm_rank
    use forcemux_client
    use forcemux_interop
    use forcemux_mpi_calls
    use forcemux_session, only: fmx_session_info, info_of
    use forcemux_step
    use forcemux_system
    implicit none
    private
    public :: fmx_mpi_connect, fmx_mpi_agree, fmx_mpi_session, fmx_mpi_session_open, &
        fmx_mpi_session_update, fmx_mpi_session_close, fmx_mpi_session_describe, &
        fmx_mpi_session_device_count, fmx_mpi_evaluate, fmx_mpi_submit, fmx_mpi_wait

    type :: fmx_mpi_session
        type(c_ptr) :: handle = c_null_ptr ! C's fmx_mpi_session
        logical, private :: is_root = .false.
        type(receipt), pointer, private :: receipt => null()
        ! What the module found wrong with the step under way; the library only saw that it was bad.
        type(c_error), allocatable, private :: refusal
    end type

    ! A communicator is an integer, as in `use mpi`, or mpi_f08's type.
    interface fmx_mpi_connect
        module procedure connect, connect_f08
    end interface

    interface fmx_mpi_agree
        module procedure agree, agree_f08
    end interface

    interface fmx_mpi_session_open
        module procedure open, open_f08
    end interface

    interface fmx_mpi_evaluate
        module procedure evaluate_double, evaluate_float
    end interface

    ! As with fmx_submit, the results must be targets that live until fmx_mpi_wait.
    interface fmx_mpi_submit
        module procedure submit_double, submit_float
    end interface

contains

    subroutine connect_f08(comm, client, atom_count, address, label, inline_arrays, key_file, &
            recovery_seconds, stat, errmsg)
        type(MPI_Comm), intent(in) :: comm
        type(fmx_client), intent(out) :: client
        integer, intent(in), optional :: atom_count
        character(*), intent(in), optional :: address, label, key_file
        logical, intent(in), optional :: inline_arrays
        real(c_double), intent(in), optional :: recovery_seconds
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call connect(comm%MPI_VAL, client, atom_count, address, label, inline_arrays, key_file, &
            recovery_seconds, stat, errmsg)
    end subroutine

    subroutine connect(comm, client, atom_count, address, label, inline_arrays, key_file, &
            recovery_seconds, stat, errmsg)
        integer, intent(in) :: comm
        type(fmx_client), intent(out) :: client
        integer, intent(in), optional :: atom_count
        character(*), intent(in), optional :: address, label, key_file
        logical, intent(in), optional :: inline_arrays
        real(c_double), intent(in), optional :: recovery_seconds
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(lent_options), target :: options
        integer(c_size_t) :: atoms
        type(c_error) :: error
        atoms = 0
        if (present(atom_count)) atoms = max(atom_count, 0)
        call lend_options(options, address, label, inline_arrays, key_file, recovery_seconds)
        error%status = c_mpi_connect(int(comm, c_int), options%c, atoms, client%handle, error)
        call report(error, stat, errmsg)
    end subroutine

    subroutine agree_f08(comm, stat, errmsg)
        type(MPI_Comm), intent(in) :: comm
        integer, intent(inout) :: stat
        character(*), intent(inout), optional :: errmsg
        call agree(comm%MPI_VAL, stat, errmsg)
    end subroutine

    subroutine agree(comm, stat, errmsg)
        integer, intent(in) :: comm
        integer, intent(inout) :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_error) :: error
        call fail(error, stat, 'it gave no message')
        if (present(errmsg) .and. stat /= FMX_OK) call fail(error, stat, errmsg)
        error%status = c_mpi_agree(int(comm, c_int), int(stat, c_int), error)
        call report(error, stat, errmsg)
    end subroutine

    subroutine open_f08(comm, client, system, session, device_count, timeout, stat, errmsg)
        type(MPI_Comm), intent(in) :: comm
        type(fmx_client), intent(in) :: client
        type(fmx_system), intent(in) :: system
        type(fmx_mpi_session), intent(out) :: session
        integer, intent(in), optional :: device_count
        real(c_double), intent(in), optional :: timeout
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call open(comm%MPI_VAL, client, system, session, device_count, timeout, stat, errmsg)
    end subroutine

    subroutine open(comm, client, system, session, device_count, timeout, stat, errmsg)
        integer, intent(in) :: comm
        type(fmx_client), intent(in) :: client
        type(fmx_system), intent(in) :: system
        type(fmx_mpi_session), intent(out) :: session
        integer, intent(in), optional :: device_count
        real(c_double), intent(in), optional :: timeout
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(lent_system), target :: lent
        type(c_mpi_options) :: options
        type(c_error) :: error
        integer :: rank
        options%size = c_sizeof(options)
        if (present(device_count)) options%device_count = device_count
        if (present(timeout)) options%timeout = timeout
        call MPI_Comm_rank(MPI_Comm(comm), rank)
        session%is_root = rank == 0
        error%status = FMX_OK
        if (session%is_root) call lend(system, lent, error)
        error%status = c_mpi_agree(int(comm, c_int), error%status, error)
        if (error%status == FMX_OK) error%status = c_mpi_session_open(int(comm, c_int), &
            client%handle, lent%c, options, session%handle, error)
        if (error%status == FMX_OK) allocate (session%receipt)
        call report(error, stat, errmsg)
    end subroutine

    subroutine fmx_mpi_session_update(session, system, stat, errmsg)
        type(fmx_mpi_session), intent(inout) :: session
        type(fmx_system), intent(in) :: system
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(lent_system), target :: lent
        type(c_error) :: error, refusal
        refusal%status = FMX_OK
        if (session%is_root) call lend(system, lent, refusal)
        ! A struct with no size fails the call on all ranks, where a return here would strand them.
        if (refusal%status /= FMX_OK) lent%c = c_system()
        error%status = c_mpi_session_update(session%handle, lent%c, error)
        if (refusal%status /= FMX_OK) error = refusal
        call report(error, stat, errmsg)
    end subroutine

    subroutine fmx_mpi_session_close(session)
        type(fmx_mpi_session), intent(inout) :: session
        call c_mpi_session_close(session%handle)
        if (associated(session%receipt)) deallocate (session%receipt)
        session = fmx_mpi_session()
    end subroutine

    subroutine fmx_mpi_session_describe(session, info, stat, errmsg)
        type(fmx_mpi_session), intent(in) :: session
        type(fmx_session_info), intent(out) :: info
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_session_info) :: c
        type(c_error) :: error
        c%size = c_sizeof(c)
        error%status = c_mpi_session_describe(session%handle, c, error)
        if (error%status == FMX_OK) info = info_of(c)
        call report(error, stat, errmsg)
    end subroutine

    integer function fmx_mpi_session_device_count(session)
        type(fmx_mpi_session), intent(in) :: session
        fmx_mpi_session_device_count = c_mpi_session_device_count(session%handle)
    end function

    subroutine evaluate_double(session, ids, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_mpi_session), intent(inout) :: session
        integer(c_int32_t), intent(in) :: ids(:)
        real(c_double), intent(in), contiguous, target :: positions(:, :)
        real(c_double), intent(inout), contiguous, target :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .true., ids, FMX_DOUBLE, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine evaluate_float(session, ids, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_mpi_session), intent(inout) :: session
        integer(c_int32_t), intent(in) :: ids(:)
        real(c_float), intent(in), contiguous, target :: positions(:, :)
        real(c_float), intent(inout), contiguous, target :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .true., ids, FMX_FLOAT, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine submit_double(session, ids, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_mpi_session), intent(inout) :: session
        integer(c_int32_t), intent(in) :: ids(:)
        real(c_double), intent(in), contiguous, target :: positions(:, :)
        real(c_double), intent(in), contiguous, pointer :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .false., ids, FMX_DOUBLE, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine submit_float(session, ids, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_mpi_session), intent(inout) :: session
        integer(c_int32_t), intent(in) :: ids(:)
        real(c_float), intent(in), contiguous, target :: positions(:, :)
        real(c_float), intent(in), contiguous, pointer :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .false., ids, FMX_FLOAT, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine step(session, waits, ids, precision, positions, forces, box, energy, virial, &
        extras, stat, errmsg)
        type(fmx_mpi_session), intent(inout) :: session
        logical, intent(in) :: waits
        integer(c_int32_t), intent(in) :: ids(:)
        integer, intent(in) :: precision
        type(*), target :: positions(..), forces(..)
        include 'step_arguments.inc'
        type(c_step) :: c
        type(c_error) :: error, refusal
        c = make_step(session%receipt, size(ids), precision, positions, forces, box, energy, &
            virial, extras, refusal)
        ! A step with no size fails on all ranks, where a return here would strand them.
        if (refusal%status /= FMX_OK) c = c_step()
        error%status = c_mpi_submit(session%handle, size(ids, kind=c_size_t), ids - 1, c, error)
        if (error%status == FMX_OK) then
            call expect(session%receipt, energy, virial, extras)
            if (refusal%status /= FMX_OK) session%refusal = refusal
        end if
        if (error%status == FMX_OK .and. waits) then
            call fmx_mpi_wait(session, stat, errmsg)
        else
            call report(error, stat, errmsg)
        end if
    end subroutine

    subroutine fmx_mpi_wait(session, stat, errmsg)
        type(fmx_mpi_session), intent(inout) :: session
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_error) :: error
        error%status = c_mpi_wait(session%handle, error)
        if (error%status == FMX_OK) call deliver(session%receipt)
        if (allocated(session%refusal)) then
            if (error%status == FMX_ERROR_INPUT) error = session%refusal
            deallocate (session%refusal)
        end if
        call report(error, stat, errmsg)
    end subroutine
end module
