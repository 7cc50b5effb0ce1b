! A system in the daemon, and its steps.
module forcemux_session
    use forcemux_c_calls
    use forcemux_client
    use forcemux_interop
    use forcemux_step
    use forcemux_system
    implicit none
    private
    public :: fmx_session, fmx_session_info, fmx_session_open, fmx_session_update, &
        fmx_session_close, fmx_session_describe, fmx_session_arrays, fmx_evaluate, fmx_submit, &
        fmx_wait, info_of

    type :: fmx_session
        type(c_ptr) :: handle = c_null_ptr ! C's fmx_session
        integer, private :: atom_count = 0
        type(receipt), pointer, private :: receipt => null()
    end type

    type :: fmx_session_info
        integer :: device = 0
        character(:), allocatable :: device_name
        logical :: device_is_gpu = .false.
        real(c_double) :: ewald_alpha = 0
        integer :: pme_grid(3) = 0, pme_order = 0
        integer(c_int64_t) :: steps = 0, searches = 0, prunes = 0, repeats = 0, device_bytes = 0
        integer(c_int64_t) :: recoveries = 0
    end type

    interface fmx_evaluate
        module procedure evaluate_double, evaluate_float
    end interface

    ! fmx_wait writes the results, so they must be targets that live until then. `forces` is a
    ! pointer so that the compiler refuses an array that it would have to copy.
    interface fmx_submit
        module procedure submit_double, submit_float
    end interface

contains

    subroutine fmx_session_open(client, system, session, stat, errmsg)
        type(fmx_client), intent(in) :: client
        type(fmx_system), intent(in) :: system
        type(fmx_session), intent(out) :: session
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(lent_system), target :: lent
        type(c_error) :: error
        call lend(system, lent, error)
        if (error%status == FMX_OK) &
            error%status = c_session_open(client%handle, lent%c, session%handle, error)
        if (error%status == FMX_OK) allocate (session%receipt)
        session%atom_count = system%atom_count
        call report(error, stat, errmsg)
    end subroutine

    subroutine fmx_session_update(session, system, stat, errmsg)
        type(fmx_session), intent(inout) :: session
        type(fmx_system), intent(in) :: system
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(lent_system), target :: lent
        type(c_error) :: error
        call lend(system, lent, error)
        if (error%status == FMX_OK) error%status = c_session_update(session%handle, lent%c, error)
        call report(error, stat, errmsg)
    end subroutine

    subroutine fmx_session_close(session)
        type(fmx_session), intent(inout) :: session
        call c_session_close(session%handle)
        if (associated(session%receipt)) deallocate (session%receipt)
        session = fmx_session()
    end subroutine

    type(fmx_session_info) function info_of(c) result(info)
        type(c_session_info), intent(in) :: c
        info = fmx_session_info(c%device, null(), c%device_is_gpu, c%ewald_alpha, c%pme_grid, &
            c%pme_order, c%steps, c%searches, c%prunes, c%repeats, c%device_bytes, c%recoveries)
        info%device_name = fortran_string(c%device_name)
    end function

    subroutine fmx_session_describe(session, info, stat, errmsg)
        type(fmx_session), intent(in) :: session
        type(fmx_session_info), intent(out) :: info
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_session_info) :: c
        type(c_error) :: error
        c%size = c_sizeof(c)
        error%status = c_session_describe(session%handle, c, error)
        if (error%status == FMX_OK) info = info_of(c)
        call report(error, stat, errmsg)
    end subroutine

    ! The session's own arrays, until it is closed. A step that names them is spared its copies.
    subroutine fmx_session_arrays(session, positions, forces, stat, errmsg)
        type(fmx_session), intent(in) :: session
        real(c_float), intent(out), contiguous, pointer :: positions(:, :), forces(:, :)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_ptr) :: places(2)
        type(c_error) :: error
        nullify (positions, forces)
        error%status = c_session_arrays(session%handle, places(1), places(2), error)
        if (error%status == FMX_OK) then
            call c_f_pointer(places(1), positions, [3, session%atom_count])
            call c_f_pointer(places(2), forces, [3, session%atom_count])
        end if
        call report(error, stat, errmsg)
    end subroutine

    subroutine evaluate_double(session, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_session), intent(inout) :: session
        real(c_double), intent(in), contiguous, target :: positions(:, :)
        real(c_double), intent(inout), contiguous, target :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .true., FMX_DOUBLE, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine evaluate_float(session, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_session), intent(inout) :: session
        real(c_float), intent(in), contiguous, target :: positions(:, :)
        real(c_float), intent(inout), contiguous, target :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .true., FMX_FLOAT, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine submit_double(session, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_session), intent(inout) :: session
        real(c_double), intent(in), contiguous, target :: positions(:, :)
        real(c_double), intent(in), contiguous, pointer :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .false., FMX_DOUBLE, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine submit_float(session, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_session), intent(inout) :: session
        real(c_float), intent(in), contiguous, target :: positions(:, :)
        real(c_float), intent(in), contiguous, pointer :: forces(:, :)
        include 'step_arguments.inc'
        call step(session, .false., FMX_FLOAT, positions, forces, box, energy, virial, &
            extras, stat, errmsg)
    end subroutine

    subroutine step(session, waits, precision, positions, forces, box, energy, virial, extras, &
        stat, errmsg)
        type(fmx_session), intent(inout) :: session
        logical, intent(in) :: waits
        integer, intent(in) :: precision
        type(*), target :: positions(..), forces(..)
        include 'step_arguments.inc'
        type(c_step) :: c
        type(c_error) :: error
        c = make_step(session%receipt, session%atom_count, precision, positions, forces, box, &
            energy, virial, extras, error)
        if (error%status == FMX_OK) error%status = c_submit(session%handle, c, error)
        if (error%status == FMX_OK) call expect(session%receipt, energy, virial, extras)
        if (error%status == FMX_OK .and. waits) then
            call fmx_wait(session, stat, errmsg)
        else
            call report(error, stat, errmsg)
        end if
    end subroutine

    subroutine fmx_wait(session, stat, errmsg)
        type(fmx_session), intent(inout) :: session
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_error) :: error
        error%status = c_wait(session%handle, error)
        if (error%status == FMX_OK) call deliver(session%receipt)
        call report(error, stat, errmsg)
    end subroutine
end module
