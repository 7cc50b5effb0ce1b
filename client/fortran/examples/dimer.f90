! Prints the energy and force of two argon atoms at five distances.
program dimer
    use, intrinsic :: iso_fortran_env, only: dp => real64
    use forcemux
    implicit none
    type(fmx_client) :: client
    type(fmx_session) :: session
    real(dp) :: positions(3, 2), forces(3, 2), energy
    integer :: i

    call fmx_connect(client)
    call fmx_session_open(client, &
        fmx_system(atom_count=2, types=[1, 1], sigma=[0.34_dp], epsilon=[0.997_dp]), session)
    positions = 0
    do i = 0, 4
        positions(1, 2) = 0.34_dp + 0.02_dp*i
        call fmx_evaluate(session, positions, forces, energy=energy)
        print '(f4.2, " nm ", f9.5, " kJ/mol ", f9.4, " kJ/mol/nm")', &
            positions(1, 2), energy, forces(1, 2)
    end do
    call fmx_session_close(session)
    call fmx_disconnect(client)
end program
