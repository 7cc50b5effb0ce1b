! Finds the daemon and tells of its devices, which are numbered from 0.
module forcemux_client
    use forcemux_c_calls
    use forcemux_interop
    implicit none
    private
    public :: fmx_client, fmx_device, fmx_connect, fmx_disconnect, fmx_device_count, &
        fmx_device_describe, fmx_device_select, fmx_version, lent_options, lend_options

    type :: fmx_client
        type(c_ptr) :: handle = c_null_ptr ! C's fmx_client
    end type

    type :: fmx_device
        character(:), allocatable :: name
        logical :: is_gpu = .false., online = .false.
        integer :: sessions = 0
        integer(c_int64_t) :: atoms = 0
    end type

    ! C's struct, and the strings that it points to.
    type :: lent_options
        type(c_options) :: c
        character(kind=c_char), allocatable :: address(:), label(:), key_file(:)
    end type

contains

    subroutine lend_options(lent, address, label, inline_arrays, key_file, recovery_seconds)
        type(lent_options), intent(out), target :: lent
        character(*), intent(in), optional :: address, label, key_file
        logical, intent(in), optional :: inline_arrays
        real(c_double), intent(in), optional :: recovery_seconds
        lent%c%size = c_sizeof(lent%c)
        if (present(address)) then
            lent%address = c_string(address)
            lent%c%address = c_loc(lent%address)
        end if
        if (present(label)) then
            lent%label = c_string(label)
            lent%c%label = c_loc(lent%label)
        end if
        if (present(inline_arrays)) lent%c%inline_arrays = inline_arrays
        if (present(key_file)) then
            lent%key_file = c_string(key_file)
            lent%c%key_file = c_loc(lent%key_file)
        end if
        if (present(recovery_seconds)) lent%c%recovery_seconds = recovery_seconds
    end subroutine

    subroutine fmx_connect(client, address, label, inline_arrays, key_file, recovery_seconds, &
        stat, errmsg)
        type(fmx_client), intent(out) :: client
        character(*), intent(in), optional :: address, label, key_file
        logical, intent(in), optional :: inline_arrays
        real(c_double), intent(in), optional :: recovery_seconds
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(lent_options), target :: options
        type(c_error) :: error
        call lend_options(options, address, label, inline_arrays, key_file, recovery_seconds)
        error%status = c_connect(options%c, client%handle, error)
        call report(error, stat, errmsg)
    end subroutine

    subroutine fmx_disconnect(client)
        type(fmx_client), intent(inout) :: client
        call c_disconnect(client%handle)
        client%handle = c_null_ptr
    end subroutine

    integer function fmx_device_count(client)
        type(fmx_client), intent(in) :: client
        fmx_device_count = c_device_count(client%handle)
    end function

    subroutine fmx_device_describe(client, index, device, stat, errmsg)
        type(fmx_client), intent(in) :: client
        integer, intent(in) :: index
        type(fmx_device), intent(out) :: device
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_device) :: c
        type(c_error) :: error
        c%size = c_sizeof(c)
        error%status = c_device_describe(client%handle, int(index, c_int), c, error)
        if (error%status == FMX_OK) then
            device = fmx_device(null(), c%is_gpu, c%online, c%sessions, c%atoms)
            device%name = fortran_string(c%name)
        end if
        call report(error, stat, errmsg)
    end subroutine

    subroutine fmx_device_select(client, index, stat, errmsg)
        type(fmx_client), intent(in) :: client
        integer, intent(in) :: index
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_error) :: error
        error%status = c_device_select(client%handle, int(index, c_int), error)
        call report(error, stat, errmsg)
    end subroutine

    function fmx_version() result(version)
        character(:), allocatable :: version
        character(kind=c_char), pointer, contiguous :: characters(:)
        call c_f_pointer(c_version(), characters, [FMX_MESSAGE_SIZE]) ! read only up to its NUL
        version = fortran_string(characters)
    end function
end module
