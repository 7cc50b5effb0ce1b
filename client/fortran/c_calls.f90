! The functions of libforcemux and libforcemux_openmm: c_NAME is fmx_NAME.
module forcemux_c_calls
    use forcemux_c_types
    implicit none

    interface
        integer(c_int) function c_connect(options, client, error) bind(c, name='fmx_connect')
            import
            type(c_options), intent(in) :: options
            type(c_ptr), intent(out) :: client
            type(c_error), intent(inout) :: error
        end function

        subroutine c_disconnect(client) bind(c, name='fmx_disconnect')
            import
            type(c_ptr), value :: client
        end subroutine

        integer(c_int) function c_device_count(client) bind(c, name='fmx_device_count')
            import
            type(c_ptr), value :: client
        end function

        integer(c_int) function c_device_describe(client, index, device, error) &
            bind(c, name='fmx_device_describe')
            import
            type(c_ptr), value :: client
            integer(c_int), value :: index
            type(c_device), intent(inout) :: device
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_device_select(client, index, error) &
            bind(c, name='fmx_device_select')
            import
            type(c_ptr), value :: client
            integer(c_int), value :: index
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_session_open(client, system, session, error) &
            bind(c, name='fmx_session_open')
            import
            type(c_ptr), value :: client
            type(c_system), intent(in) :: system
            type(c_ptr), intent(out) :: session
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_session_update(session, system, error) &
            bind(c, name='fmx_session_update')
            import
            type(c_ptr), value :: session
            type(c_system), intent(in) :: system
            type(c_error), intent(inout) :: error
        end function

        subroutine c_session_close(session) bind(c, name='fmx_session_close')
            import
            type(c_ptr), value :: session
        end subroutine

        integer(c_int) function c_session_describe(session, info, error) &
            bind(c, name='fmx_session_describe')
            import
            type(c_ptr), value :: session
            type(c_session_info), intent(inout) :: info
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_session_arrays(session, positions, forces, error) &
            bind(c, name='fmx_session_arrays')
            import
            type(c_ptr), value :: session
            type(c_ptr), intent(out) :: positions, forces
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_submit(session, step, error) bind(c, name='fmx_submit')
            import
            type(c_ptr), value :: session
            type(c_step), intent(in) :: step
            type(c_error), intent(inout) :: error
        end function

        integer(c_int) function c_wait(session, error) bind(c, name='fmx_wait')
            import
            type(c_ptr), value :: session
            type(c_error), intent(inout) :: error
        end function

        type(c_ptr) function c_version() bind(c, name='fmx_version')
            import
        end function

        integer(c_int) function c_model_read(system_path, state_path, model, error) &
            bind(c, name='fmx_model_read')
            import
            character(kind=c_char), intent(in) :: system_path(*), state_path(*)
            type(c_ptr), intent(out) :: model
            type(c_error), intent(inout) :: error
        end function

        subroutine c_model_free(model) bind(c, name='fmx_model_free')
            import
            type(c_ptr), value :: model
        end subroutine

        subroutine c_term_shape(kind, widths) bind(c, name='fortran_term_shape')
            import
            integer(c_int), value :: kind
            integer(c_int), intent(out) :: widths(2)
        end subroutine
    end interface
end module
