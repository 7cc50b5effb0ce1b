! What the Fortran test programs share.
module checks
    use, intrinsic :: iso_fortran_env, only: sp => real32, dp => real64
    use forcemux
    implicit none

    integer :: stat
    character(600) :: errmsg

contains

    subroutine check(condition, what)
        logical, intent(in) :: condition
        character(*), intent(in) :: what
        if (.not. condition) error stop 'failed: '//what
    end subroutine

    ! Checks the outcome of the last call that was given `stat` and `errmsg`.
    subroutine check_refused(status, cause)
        integer, intent(in) :: status
        character(*), intent(in) :: cause
        call check(stat == status .and. index(errmsg, cause) > 0, cause//'; got: '//trim(errmsg))
        errmsg = ''
    end subroutine

    logical function near(actual, wanted, limit)
        real(dp), intent(in) :: actual(:), wanted(:), limit
        near = norm2(actual - wanted) <= limit*norm2(wanted)
    end function

    logical function same(actual, wanted)
        real(dp), intent(in) :: actual(:), wanted(:)
        same = near(actual, wanted, 0.0_dp)
    end function

    ! Reads the files that the last two arguments name.
    subroutine read_arguments(model)
        type(fmx_model), intent(out) :: model
        character(4096) :: paths(2)
        call get_command_argument(command_argument_count() - 1, paths(1))
        call get_command_argument(command_argument_count(), paths(2))
        call fmx_model_read(paths(1), paths(2), model)
    end subroutine
end module
