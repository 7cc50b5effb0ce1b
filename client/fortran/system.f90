! The description of a system in Fortran's terms, and its translation into C's.
module forcemux_system
    use forcemux_c_calls
    use forcemux_interop
    implicit none
    private
    public :: fmx_terms, fmx_site, fmx_perturbation, fmx_system, lent_system, lend

    ! Terms of one kind, a column for each. A CMAP term's parameter numbers its map from 1.
    type :: fmx_terms
        integer :: kind
        integer(c_int32_t), allocatable :: atoms(:, :)
        real(c_double), allocatable :: parameters(:, :)
        logical :: periodic = .false.
    end type

    type :: fmx_site
        integer :: kind, atom, parent_count
        integer :: parents(FMX_MAX_PARENTS) = 0
        real(c_double) :: weights(FMX_MAX_PARENTS, 3) = 0 ! columns: the origin, u and v
        real(c_double) :: cross = 0, offset(3) = 0
    end type

    type :: fmx_perturbation
        integer :: atom, type
        real(c_double) :: charge
    end type

    ! forcemux_types.h defines each field. Counts follow from shapes, and an array that is not
    ! allocated is absent. Atoms and types are numbered from 1.
    type :: fmx_system
        integer :: atom_count = 0
        real(c_double) :: cutoff = 0
        real(c_double) :: box(3, 3) = 0 ! the vectors a, b and c, one a column
        logical :: no_box = .false.

        real(c_double), allocatable :: charges(:)
        integer :: electrostatics = FMX_COULOMB
        real(c_double) :: dielectric = 0, ewald_tolerance = 0, ewald_alpha = 0
        integer :: ewald_waves(3) = 0, pme_grid(3) = 0, pme_order = 0

        integer(c_int32_t), allocatable :: types(:)
        integer :: mixing = FMX_MIX_LORENTZ_BERTHELOT, lj_modifier = FMX_LJ_POTENTIAL_SWITCH
        real(c_double), allocatable :: sigma(:), epsilon(:), c6(:, :), c12(:, :)
        real(c_double) :: lj_cutoff = 0, switch_distance = 0, lj_alpha = 0
        logical :: dispersion_correction = .false., lj_pme = .false.
        integer :: lj_grid(3) = 0

        integer(c_int32_t), allocatable :: exclusions(:, :), links(:, :) ! (2, n)
        logical :: periodic_exclusions = .false.
        real(c_double) :: coulomb_scales(3) = 0, lj_scales(3) = 0

        type(fmx_terms), allocatable :: term_lists(:)
        real(c_double), allocatable :: cmap_energies(:, :, :) ! (first torsion, second, map)
        type(fmx_site), allocatable :: sites(:)

        type(fmx_perturbation), allocatable :: perturbations(:)
        type(fmx_lambda) :: lambda = fmx_lambda(), soft_core_alpha = fmx_lambda()
        real(c_double) :: soft_core_sigma = 0

        real(c_double) :: length_unit = 0, energy_unit = 0, coulomb_constant = 0
        logical :: atom_totals = .false.
        integer :: region_count = 0, region = 0
    end type

    ! C's struct, and the arrays that it points to, renumbered from 0.
    type :: lent_system
        type(c_system) :: c
        type(fmx_system) :: copy
        type(c_terms), allocatable :: term_lists(:)
        type(c_site), allocatable :: sites(:)
        type(c_perturbation), allocatable :: perturbations(:)
    end type

contains

    ! Fails if an array has another shape than C will take it to have.
    subroutine lend(system, lent, error)
        type(fmx_system), intent(in) :: system
        type(lent_system), intent(out), target :: lent
        type(c_error), intent(out) :: error
        error%status = FMX_OK
        if (system%atom_count < 0) call fail(error, FMX_ERROR_INPUT, 'atom_count is negative')
        lent%copy = system
        call lend_values(system, lent%c)
        call lend_atoms(lent%copy, lent%c, error)
        call lend_types(lent%copy, lent%c, error)
        call lend_pairs('exclusions', lent%copy%exclusions, lent%c%exclusions, &
            lent%c%exclusion_count, error)
        call lend_pairs('links', lent%copy%links, lent%c%links, lent%c%link_count, error)
        call lend_lists(lent, error)
    end subroutine

    subroutine lend_values(s, c)
        type(fmx_system), intent(in) :: s
        type(c_system), intent(out) :: c
        c = c_system(size=c_sizeof(c), atom_count=s%atom_count, cutoff=s%cutoff, box=c_box(s%box), &
            no_box=s%no_box, electrostatics=s%electrostatics, dielectric=s%dielectric, &
            ewald_tolerance=s%ewald_tolerance, ewald_alpha=s%ewald_alpha, &
            ewald_waves=s%ewald_waves, pme_grid=s%pme_grid, pme_order=s%pme_order, &
            mixing=s%mixing, lj_modifier=s%lj_modifier, lj_cutoff=s%lj_cutoff, &
            switch_distance=s%switch_distance, lj_alpha=s%lj_alpha, &
            dispersion_correction=s%dispersion_correction, lj_pme=s%lj_pme, lj_grid=s%lj_grid, &
            periodic_exclusions=s%periodic_exclusions, coulomb_scales=s%coulomb_scales, &
            lj_scales=s%lj_scales, lambda=s%lambda, soft_core_alpha=s%soft_core_alpha, &
            soft_core_sigma=s%soft_core_sigma, length_unit=s%length_unit, &
            energy_unit=s%energy_unit, coulomb_constant=s%coulomb_constant, &
            atom_totals=s%atom_totals, region_count=s%region_count, region=s%region)
    end subroutine

    subroutine lend_atoms(s, c, error)
        type(fmx_system), intent(inout), target :: s
        type(c_system), intent(inout) :: c
        type(c_error), intent(inout) :: error
        if (allocated(s%charges)) &
            c%charges = lent_array('charges', s%charges, [s%atom_count], error)
        if (.not. allocated(s%types)) return
        s%types = s%types - 1
        c%types = lent_array('types', s%types, [s%atom_count], error)
    end subroutine

    subroutine lend_types(s, c, error)
        type(fmx_system), intent(in), target :: s
        type(c_system), intent(inout) :: c
        type(c_error), intent(inout) :: error
        integer :: n
        n = 0
        if (allocated(s%epsilon)) n = size(s%epsilon)
        if (allocated(s%sigma)) n = size(s%sigma)
        if (allocated(s%c12)) n = size(s%c12, 1)
        if (allocated(s%c6)) n = size(s%c6, 1)
        c%type_count = n
        if (allocated(s%sigma)) c%sigma = lent_array('sigma', s%sigma, [n], error)
        if (allocated(s%epsilon)) c%epsilon = lent_array('epsilon', s%epsilon, [n], error)
        if (allocated(s%c6)) c%c6 = lent_array('c6', s%c6, [n, n], error)
        if (allocated(s%c12)) c%c12 = lent_array('c12', s%c12, [n, n], error)
    end subroutine

    subroutine lend_pairs(name, pairs, pointer, count, error)
        character(*), intent(in) :: name
        integer(c_int32_t), intent(inout), allocatable, target :: pairs(:, :)
        type(c_ptr), intent(inout) :: pointer
        integer(c_size_t), intent(inout) :: count
        type(c_error), intent(inout) :: error
        if (.not. allocated(pairs)) return
        pairs = pairs - 1
        count = size(pairs, 2)
        pointer = lent_array(name, pairs, [2, size(pairs, 2)], error)
    end subroutine

    type(c_terms) function lent_terms(terms, number, error) result(c)
        type(fmx_terms), intent(inout), target :: terms
        integer, intent(in) :: number
        type(c_error), intent(inout) :: error
        integer(c_int) :: widths(2)
        character(32) :: name
        c = c_terms(terms%kind, terms%periodic, 0, c_null_ptr, c_null_ptr)
        call c_term_shape(c%kind, widths)
        ! The library refuses an unknown kind, and a count without its arrays.
        if (widths(1) == 0) return
        write (name, '("term_lists(", i0, ")%")') number
        if (allocated(terms%parameters)) c%count = size(terms%parameters, 2)
        if (allocated(terms%atoms)) then
            c%count = size(terms%atoms, 2)
            terms%atoms = terms%atoms - 1
            c%atoms = lent_array(trim(name)//'atoms', terms%atoms, [widths(1), int(c%count)], error)
        end if
        if (allocated(terms%parameters)) then
            if (terms%kind == FMX_CMAP) terms%parameters = terms%parameters - 1
            c%parameters = lent_array(trim(name)//'parameters', terms%parameters, &
                [widths(2), int(c%count)], error)
        end if
    end function

    elemental type(c_site) function lent_site(s)
        type(fmx_site), intent(in) :: s
        lent_site = c_site(s%kind, s%atom - 1, s%parent_count, s%parents - 1, s%weights, s%cross, &
            s%offset)
    end function

    elemental type(c_perturbation) function lent_perturbation(p)
        type(fmx_perturbation), intent(in) :: p
        lent_perturbation = c_perturbation(p%atom - 1, p%type - 1, p%charge)
    end function

    subroutine lend_lists(lent, error)
        type(lent_system), intent(inout), target :: lent
        type(c_error), intent(inout) :: error
        integer :: i
        associate (s => lent%copy, c => lent%c)
            if (allocated(s%term_lists)) then
                allocate (lent%term_lists(lbound(s%term_lists, 1):ubound(s%term_lists, 1)))
                do i = lbound(s%term_lists, 1), ubound(s%term_lists, 1)
                    lent%term_lists(i) = lent_terms(s%term_lists(i), i, error)
                end do
                c%term_list_count = size(lent%term_lists)
                c%term_lists = address(lent%term_lists)
            end if
            if (allocated(s%cmap_energies)) then
                c%cmap_size = size(s%cmap_energies, 1)
                c%cmap_count = size(s%cmap_energies, 3)
                c%cmap_energies = lent_array('cmap_energies', s%cmap_energies, &
                    int([c%cmap_size, c%cmap_size, c%cmap_count]), error)
            end if
            if (allocated(s%sites)) then
                lent%sites = lent_site(s%sites)
                c%site_count = size(lent%sites)
                c%sites = address(lent%sites)
            end if
            if (allocated(s%perturbations)) then
                lent%perturbations = lent_perturbation(s%perturbations)
                c%perturbation_count = size(lent%perturbations)
                c%perturbations = address(lent%perturbations)
            end if
        end associate
    end subroutine
end module
