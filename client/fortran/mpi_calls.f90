! The functions of libforcemux_mpi: c_NAME is fmx_NAME, through communicator.c where need be.
module forcemux_mpi_calls
    use forcemux_c_types
    implicit none

    interface
        integer(c_int) function c_mpi_connect(comm, options, atom_count, client, error) &
            bind(c, name='fortran_mpi_connect')
            import
            integer(c_int), value :: comm
            type(c_options), intent(in) :: options
            integer(c_size_t), value :: atom_count
            type(c_ptr), intent(out) :: client
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_mpi_agree(comm, status, error) bind(c, name='fortran_mpi_agree')
            import
            integer(c_int), value :: comm, status
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_mpi_session_open(comm, client, system, options, session, error) &
            bind(c, name='fortran_mpi_session_open')
            import
            integer(c_int), value :: comm
            type(c_ptr), value :: client
            type(c_system), intent(in) :: system
            type(c_mpi_options), intent(in) :: options
            type(c_ptr), intent(out) :: session
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_mpi_session_update(session, system, error) &
            bind(c, name='fmx_mpi_session_update')
            import
            type(c_ptr), value :: session
            type(c_system), intent(in) :: system
            type(c_error), intent(inout) :: error
        end function

        subroutine c_mpi_session_close(session) bind(c, name='fmx_mpi_session_close')
            import
            type(c_ptr), value :: session
        end subroutine

        integer(c_int) function c_mpi_submit(session, count, ids, step, error) &
            bind(c, name='fmx_mpi_submit')
            import
            type(c_ptr), value :: session
            integer(c_size_t), value :: count
            integer(c_int32_t), intent(in) :: ids(*)
            type(c_step), intent(in) :: step
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_mpi_wait(session, error) bind(c, name='fmx_mpi_wait')
            import
            type(c_ptr), value :: session
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_mpi_session_describe(session, info, error) &
            bind(c, name='fmx_mpi_session_describe')
            import
            type(c_ptr), value :: session
            type(c_session_info), intent(inout) :: info
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_mpi_session_device_count(session) &
            bind(c, name='fmx_mpi_session_device_count')
            import
            type(c_ptr), value :: session
        end function
    end interface
end module
