! The forcemux client for Fortran: describe a system once, then send positions and get forces.
module forcemux
    use forcemux_constants
    use forcemux_client, only: fmx_client, fmx_device, fmx_connect, fmx_disconnect, &
        fmx_device_count, fmx_device_describe, fmx_device_select, fmx_version
    use forcemux_model, only: fmx_model, fmx_model_read
    use forcemux_session, only: fmx_session, fmx_session_info, fmx_session_open, &
        fmx_session_update, fmx_session_close, fmx_session_describe, fmx_session_arrays, &
        fmx_evaluate, fmx_submit, fmx_wait
    use forcemux_step, only: fmx_extras
    use forcemux_system, only: fmx_system, fmx_terms, fmx_site, fmx_perturbation
    implicit none
end module
