! What calls.c does, through the Fortran module.
program time_calls
    use, intrinsic :: iso_fortran_env, only: int64, sp => real32, dp => real64
    use forcemux
    implicit none
    type(fmx_model) :: model
    type(fmx_client) :: client
    type(fmx_session) :: session
    real(dp), allocatable :: forces(:, :)
    real(sp), allocatable :: floats(:, :), float_forces(:, :)
    real(sp), pointer, contiguous :: own_positions(:, :), own_forces(:, :)
    real(dp) :: energy, virial(3, 3)
    character(4096) :: arguments(3)
    integer(int64) :: start, finish, rate
    integer :: calls, form, i

    if (command_argument_count() /= 3) error stop 'usage: bench_calls_fortran SYSTEM STATE CALLS'
    do i = 1, 3
        call get_command_argument(i, arguments(i))
    end do
    read (arguments(3), *) calls
    call fmx_model_read(arguments(1), arguments(2), model)
    call fmx_connect(client)
    call fmx_session_open(client, model%system, session)
    call fmx_session_arrays(session, own_positions, own_forces)
    own_positions = real(model%positions, sp)
    allocate (forces, mold=model%positions)
    allocate (floats, float_forces, source=own_positions)

    do form = 1, 4
        start = 0
        do i = -calls/10, calls
            if (i == 1) call system_clock(start)
            select case (form)
            case (1)
                call fmx_evaluate(session, model%positions, forces)
            case (2)
                call fmx_evaluate(session, floats, float_forces)
            case (3)
                call fmx_evaluate(session, own_positions, own_forces)
            case (4)
                call fmx_evaluate(session, model%positions, forces, energy=energy, virial=virial)
            end select
        end do
        call system_clock(finish, rate)
        print '(f0.3)', 1e6_dp*(finish - start)/rate/calls
    end do
    call fmx_session_close(session)
    call fmx_disconnect(client)
end program
