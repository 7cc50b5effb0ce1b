! Passes strings and arrays to C, and reports failures as Fortran's own statements do.
module forcemux_interop
    use forcemux_c_types
    implicit none
    private
    public :: c_string, fortran_string, address, lent_array, fail, report

contains

    ! Trailing blanks are padding, as in the name of a file.
    pure function c_string(text) result(characters)
        character(*), intent(in) :: text
        character(kind=c_char) :: characters(len_trim(text) + 1)
        characters = transfer(trim(text)//c_null_char, characters)
    end function

    pure function fortran_string(characters) result(text)
        character(kind=c_char), intent(in) :: characters(*)
        character(:), allocatable :: text
        integer :: length
        length = 0
        do while (characters(length + 1) /= c_null_char)
            length = length + 1
        end do
        text = transfer(characters(:length), repeat(' ', length))
    end function

    subroutine fail(error, status, message)
        type(c_error), intent(inout) :: error
        integer, intent(in) :: status
        character(*), intent(in) :: message
        integer :: length
        length = min(len_trim(message), FMX_MESSAGE_SIZE - 1)
        error%status = status
        error%message(:length + 1) = c_string(message(:length))
    end subroutine

    type(c_ptr) function address(array)
        type(*), intent(in), target :: array(..)
        address = c_null_ptr
        if (size(array) > 0) address = c_loc(array)
    end function

    ! The address of a contiguous array, whose shape is checked since C takes it on trust. The first
    ! failure is kept, so that a run of these needs one look at error%status.
    type(c_ptr) function lent_array(name, array, expected, error)
        character(*), intent(in) :: name
        type(*), intent(in), target :: array(..)
        integer, intent(in) :: expected(:)
        type(c_error), intent(inout) :: error
        character(64) :: found, wanted
        integer :: axis
        lent_array = address(array)
        do axis = 1, size(expected)
            if (size(array, axis) == expected(axis) .or. error%status /= FMX_OK) cycle
            write (found, '(*(i0, :, ", "))') shape(array)
            write (wanted, '(*(i0, :, ", "))') expected
            call fail(error, FMX_ERROR_INPUT, &
                name//' must have the shape ('//trim(wanted)//'), not ('//trim(found)//')')
        end do
    end function

    ! Hands the outcome to the caller, or stops the program if that was a failure and has no `stat`.
    subroutine report(error, stat, errmsg)
        type(c_error), intent(in) :: error
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        character(*), parameter :: NOTE = ' (numbered from 0 in this message)'
        character(:), allocatable :: message
        if (present(stat)) stat = error%status
        if (error%status == FMX_OK) return
        message = fortran_string(error%message)
        if (names_an_index(message) .and. index(message, NOTE) == 0) message = message//NOTE
        if (present(errmsg)) errmsg = message
        if (.not. present(stat)) error stop 'forcemux: '//message
    end subroutine

    ! Whether a message of the library's has a number after one of the words that Fortran counts.
    pure logical function names_an_index(message)
        character(*), intent(in) :: message
        character(*), parameter :: WORDS(*) = [character(5) :: 'atom', 'atoms', 'type', 'map']
        character(*), parameter :: STARTS = '-0123456789'
        integer :: i, j
        names_an_index = any([((index(message, trim(WORDS(i))//' '//STARTS(j:j)) > 0, &
            i = 1, size(WORDS)), j = 1, len(STARTS))])
    end function
end module
