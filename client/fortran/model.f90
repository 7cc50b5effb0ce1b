! Reads OpenMM's System and State XML, with the library's reader.
module forcemux_model
    use forcemux_c_calls
    use forcemux_interop
    use forcemux_system
    implicit none
    private
    public :: fmx_model, fmx_model_read

    ! A system, and what an integrator needs besides. Units: nm, ps, dalton, kJ/mol and e.
    type :: fmx_model
        type(fmx_system) :: system
        real(c_double), allocatable :: masses(:), positions(:, :)
        real(c_double), allocatable :: velocities(:, :) ! not allocated if the State has none
        integer(c_int32_t), allocatable :: constraints(:, :) ! (2, n)
        real(c_double), allocatable :: constraint_lengths(:)
    end type

contains

    subroutine fmx_model_read(system_path, state_path, model, stat, errmsg)
        character(*), intent(in) :: system_path, state_path
        type(fmx_model), intent(out) :: model
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_ptr) :: handle
        type(c_error) :: error
        error%status = c_model_read(c_string(system_path), c_string(state_path), handle, error)
        if (error%status == FMX_OK) call copy_model(handle, model)
        call c_model_free(handle)
        call report(error, stat, errmsg)
    end subroutine

    function reals(pointer, count)
        type(c_ptr), intent(in) :: pointer
        integer(c_size_t), intent(in) :: count
        real(c_double), allocatable :: reals(:)
        real(c_double), pointer :: values(:)
        call c_f_pointer(pointer, values, [count])
        reals = values
    end function

    function table(pointer, rows, columns)
        type(c_ptr), intent(in) :: pointer
        integer, intent(in) :: rows
        integer(c_size_t), intent(in) :: columns
        real(c_double), allocatable :: table(:, :)
        table = reshape(reals(pointer, rows*columns), [rows, int(columns)])
    end function

    ! A table of atoms or types, renumbered from 1.
    function numbers(pointer, rows, columns)
        type(c_ptr), intent(in) :: pointer
        integer, intent(in) :: rows
        integer(c_size_t), intent(in) :: columns
        integer(c_int32_t), allocatable :: numbers(:, :)
        integer(c_int32_t), pointer :: values(:, :)
        call c_f_pointer(pointer, values, [rows, int(columns)])
        numbers = values + 1
    end function

    subroutine copy_model(handle, model)
        type(c_ptr), intent(in) :: handle
        type(fmx_model), intent(inout) :: model
        type(c_model), pointer :: c
        type(c_system), pointer :: system
        type(c_constraint), pointer :: constraints(:)
        integer :: i
        call c_f_pointer(handle, c)
        call c_f_pointer(c%system, system)
        call copy_values(system, model%system)
        call copy_arrays(system, model%system)
        call copy_lists(system, model%system)
        model%masses = reals(c%masses, system%atom_count)
        model%positions = table(c%positions, 3, system%atom_count)
        if (c_associated(c%velocities)) model%velocities = table(c%velocities, 3, system%atom_count)
        call c_f_pointer(c%constraints, constraints, [c%constraint_count])
        model%constraints = reshape([(constraints(i)%atoms + 1, i = 1, size(constraints))], &
            [2, size(constraints)])
        model%constraint_lengths = constraints%length
    end subroutine

    ! Here and below, the fields that the reader can set.
    subroutine copy_values(c, s)
        type(c_system), intent(in) :: c
        type(fmx_system), intent(out) :: s
        s = fmx_system(atom_count=int(c%atom_count), cutoff=c%cutoff, box=c%box%vectors, &
            no_box=c%no_box, electrostatics=c%electrostatics, dielectric=c%dielectric, &
            ewald_tolerance=c%ewald_tolerance, ewald_alpha=c%ewald_alpha, &
            ewald_waves=c%ewald_waves, pme_grid=c%pme_grid, pme_order=c%pme_order, &
            mixing=c%mixing, lj_modifier=c%lj_modifier, lj_cutoff=c%lj_cutoff, &
            switch_distance=c%switch_distance, lj_alpha=c%lj_alpha, &
            dispersion_correction=c%dispersion_correction, lj_pme=c%lj_pme, lj_grid=c%lj_grid, &
            periodic_exclusions=c%periodic_exclusions)
    end subroutine

    subroutine copy_arrays(c, s)
        type(c_system), intent(in) :: c
        type(fmx_system), intent(inout) :: s
        if (c_associated(c%charges)) s%charges = reals(c%charges, c%atom_count)
        if (c_associated(c%types)) s%types = [numbers(c%types, 1, c%atom_count)]
        if (c%mixing == FMX_MIX_TABLE) then
            s%c6 = table(c%c6, int(c%type_count), c%type_count)
            s%c12 = table(c%c12, int(c%type_count), c%type_count)
        else if (c%type_count > 0) then
            s%sigma = reals(c%sigma, c%type_count)
            s%epsilon = reals(c%epsilon, c%type_count)
        end if
        if (c%exclusion_count > 0) s%exclusions = numbers(c%exclusions, 2, c%exclusion_count)
        if (c%cmap_count > 0) s%cmap_energies = reshape( &
            reals(c%cmap_energies, c%cmap_size**2*c%cmap_count), &
            [c%cmap_size, c%cmap_size, c%cmap_count])
    end subroutine

    subroutine copy_lists(c, s)
        type(c_system), intent(in) :: c
        type(fmx_system), intent(inout) :: s
        type(c_terms), pointer :: lists(:)
        type(c_site), pointer :: sites(:)
        integer :: i
        allocate (s%term_lists(c%term_list_count), s%sites(c%site_count))
        call c_f_pointer(c%term_lists, lists, [c%term_list_count])
        do i = 1, size(s%term_lists)
            call copy_terms(lists(i), s%term_lists(i))
        end do
        call c_f_pointer(c%sites, sites, [c%site_count])
        do i = 1, size(s%sites)
            s%sites(i) = fmx_site(sites(i)%kind, sites(i)%atom + 1, sites(i)%parent_count, &
                sites(i)%parents + 1, sites(i)%weights, sites(i)%cross, sites(i)%offset)
        end do
    end subroutine

    subroutine copy_terms(c, terms)
        type(c_terms), intent(in) :: c
        type(fmx_terms), intent(out) :: terms
        integer(c_int) :: widths(2)
        call c_term_shape(c%kind, widths)
        terms%kind = c%kind
        terms%periodic = c%periodic
        terms%atoms = numbers(c%atoms, widths(1), c%count)
        terms%parameters = table(c%parameters, widths(2), c%count)
        if (c%kind == FMX_CMAP) terms%parameters = terms%parameters + 1
    end subroutine
end module
