! `print SYSTEM STATE` prints one evaluation; `check SYSTEM STATE` tries the rest of the module.
program session_test
    use checks
    implicit none
    type(fmx_model) :: model
    type(fmx_client) :: client
    type(fmx_session) :: session
    real(dp), allocatable :: forces(:, :)
    real(dp) :: energy, virial(3, 3)
    character(8) :: mode

    call get_command_argument(1, mode)
    call read_arguments(model)
    call fmx_connect(client, label='padded label   ')
    call fmx_session_open(client, model%system, session)
    allocate (forces, mold=model%positions)
    call fmx_evaluate(session, model%positions, forces, energy=energy, virial=virial)
    if (mode == 'print') then
        print *, energy, virial, forces
    else
        call check_descriptions()
        call check_forms_of_a_step()
        call check_refusals()
        call check_links_and_units()
        call check_regions()
        call check_extras()
    end if
    call fmx_session_close(session)
    call fmx_disconnect(client)
    deallocate (forces)

contains

    subroutine check_descriptions()
        type(fmx_device) :: device
        type(fmx_session_info) :: info
        integer :: pair(2)
        call fmx_session_describe(session, info)
        call fmx_device_describe(client, info%device, device)
        call check(device%online .and. len(device%name) > 0, 'the device')
        call check(device%name == info%device_name, 'its name')
        call check(info%steps == 1 .and. all(info%pme_grid == model%system%pme_grid), 'the info')
        call check(verify(fmx_version(), '0123456789.') == 0, 'the version')
        pair = model%constraints(:, size(model%constraints, 2))
        call check(near([norm2(model%positions(:, pair(1)) - model%positions(:, pair(2)))], &
            model%constraint_lengths(size(model%constraints, 2):), 1e-4_dp), 'a constraint')
    end subroutine

    subroutine check_forms_of_a_step()
        real(dp), allocatable :: wide(:, :)
        real(sp), allocatable, target :: single(:, :)
        real(sp), pointer, contiguous :: own_positions(:, :), own_forces(:, :)
        real(dp), target :: later, box(3, 3)

        allocate (wide(7, size(forces, 2)), source=0.0_dp)
        wide(1:3, :) = model%positions
        call fmx_evaluate(session, wide(1:3, :), wide(5:7, :))
        call check(near([wide(5:7, :)], [forces], 2e-5_dp), 'sections of an array')

        allocate (single(3, size(forces, 2)))
        call fmx_submit(session, real(model%positions, sp), single, energy=later)
        call fmx_evaluate(session, model%positions, wide(5:7, :), stat=stat, errmsg=errmsg)
        call check_refused(FMX_ERROR_INPUT, 'under way')
        call fmx_wait(session)
        call check(same([real(single, dp), later], [forces, energy]), 'submit and wait')

        call fmx_session_arrays(session, own_positions, own_forces)
        own_positions = real(model%positions, sp)
        call fmx_evaluate(session, own_positions, own_forces, energy=later)
        call check(same([real(own_forces, dp)], [forces]), "the session's own arrays")

        ! This gives the same lattice only if the vectors are columns.
        box = model%system%box
        box(:, 2) = box(:, 2) + box(:, 1)
        call fmx_evaluate(session, own_positions, single, box=box)
        call check(near([real(single, dp)], [forces], 2e-3_dp), 'a skewed box')
        call fmx_evaluate(session, own_positions, single, box=box/4, stat=stat, errmsg=errmsg)
        call check_refused(FMX_ERROR_INPUT, 'cut-off')
        call fmx_evaluate(session, own_positions, single, box=box(:2, :), stat=stat, errmsg=errmsg)
        call check_refused(FMX_ERROR_INPUT, 'box must have the shape (3, 3), not (2, 3)')
    end subroutine

    subroutine check_refusals()
        type(fmx_client) :: lost
        type(fmx_session) :: other
        type(fmx_system) :: bad
        real(dp) :: few(3, 2)
        call fmx_connect(lost, address='unix:absent  ', stat=stat, errmsg=errmsg)
        call check_refused(FMX_ERROR_CONNECTION, 'absent')
        call fmx_device_select(client, fmx_device_count(client), stat, errmsg)
        call check_refused(FMX_ERROR_INPUT, 'there is no device')
        call fmx_evaluate(other, model%positions, forces, stat=stat, errmsg=errmsg)
        call check_refused(FMX_ERROR_INPUT, 'not open')
        call fmx_evaluate(session, model%positions, few, stat=stat, errmsg=errmsg)
        call check_refused(FMX_ERROR_INPUT, 'forces must have the shape (3, 615), not (3, 2)')

        bad = fmx_system(atom_count=2, charges=[1.0_dp])
        call fmx_session_open(client, bad, other, stat, errmsg)
        call check_refused(FMX_ERROR_INPUT, 'charges must have the shape (2), not (1)')
        bad = fmx_system(atom_count=2, exclusions=reshape([0, 1], [2, 1]))
        call fmx_session_open(client, bad, other, stat, errmsg)
        call check_refused(FMX_ERROR_INPUT, 'numbered from 0 in this message')
        bad = model%system
        bad%term_lists(2)%kind = FMX_CMAP
        call fmx_session_update(session, bad, stat, errmsg)
        call check_refused(FMX_ERROR_INPUT, 'term_lists(2)%atoms must have the shape (5, ')
    end subroutine

    subroutine check_links_and_units()
        type(fmx_system) :: chain
        type(fmx_session) :: other
        real(dp) :: positions(3, 3), pulls(3, 3), total
        chain = fmx_system(atom_count=3, charges=[1, 1, 1]*1.0_dp, &
            links=reshape([1, 2, 2, 3], [2, 2]), coulomb_scales=[0.0_dp, 0.5_dp, 0.0_dp], &
            length_unit=0.1_dp, energy_unit=4.184_dp, coulomb_constant=300.0_dp)
        allocate (chain%term_lists(1)) ! gfortran would leak the parts of an array constructor
        chain%term_lists(1) = fmx_terms(FMX_BOND, reshape([1, 2], [2, 1]), &
            reshape([1.5_dp, 8.0_dp], [2, 1]))
        positions = 0
        positions(1, :) = [0, 2, 5]
        call fmx_session_open(client, chain, other)
        call fmx_evaluate(other, positions, pulls, energy=total)
        call check(near([total, pulls(1, 2)], [0.5_dp*300/5 + 1, -4.0_dp], 1e-5_dp), 'links')
        call fmx_session_close(other)
    end subroutine

    subroutine check_regions()
        type(fmx_system) :: part
        type(fmx_extras) :: extras
        real(dp), allocatable :: shares(:, :, :)
        integer :: i
        allocate (shares(3, size(forces, 2), 0:1), extras%regions(size(forces, 2)))
        extras%regions = 0
        extras%regions(::2) = 1
        part = model%system
        part%region_count = 2
        do i = 0, 1
            part%region = i
            call fmx_session_update(session, part)
            call fmx_evaluate(session, model%positions, shares(:, :, i), extras=extras)
            call check(norm2(shares(:, :, i)) > 0, 'a region has work')
        end do
        call check(near([sum(shares, 3)], [forces], 2e-5_dp), 'regions add up')
    end subroutine

    subroutine check_extras()
        type(fmx_system) :: system
        type(fmx_extras) :: extras
        real(dp) :: total
        integer :: i
        system = model%system
        system%perturbations = [(fmx_perturbation(i, system%types(i), 0.0_dp), i = 1, 12)]
        call fmx_session_update(session, system)
        extras%lambda = fmx_lambda(coulomb=0.5_dp)
        extras%other_lambdas = [fmx_lambda(coulomb=0.0_dp), fmx_lambda(coulomb=1.0_dp)]
        allocate (extras%derivatives, extras%energy_differences(2))
        allocate (extras%parts(0:FMX_ENERGY_SLOTS - 1))
        call fmx_evaluate(session, model%positions, forces, energy=total, extras=extras)
        associate (differences => extras%energy_differences)
            call check(near([total + differences(1)], [energy], 1e-5_dp), 'state A')
            call check(near([extras%derivatives%coulomb], [differences(2) - differences(1)], &
                1e-3_dp), 'dU/dlambda')
        end associate
        call check(near([sum(extras%parts)], [total], 1e-9_dp), 'the parts')
        total = extras%parts(FMX_ENERGY_ANGLE)

        system = model%system
        system%atom_totals = .true.
        call fmx_session_update(session, system)
        extras = fmx_extras(skip=FMX_PARTS_ALL - 2**FMX_ENERGY_ANGLE)
        allocate (extras%atom_totals(system%atom_count))
        call fmx_evaluate(session, model%positions, forces, extras=extras)
        call check(near([sum(extras%atom_totals%energy)], [total], 1e-4_dp), "atoms' totals")
    end subroutine
end program
