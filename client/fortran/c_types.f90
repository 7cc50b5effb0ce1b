! The C headers' structs, field for field: c_NAME is fmx_NAME. A test compares the layouts.
module forcemux_c_types
    use, intrinsic :: iso_c_binding
    use forcemux_constants
    implicit none

    integer(c_int), parameter :: FMX_DOUBLE = 0, FMX_FLOAT = 1
    integer(c_int), parameter :: FMX_WANT_ENERGY = 1, FMX_WANT_VIRIAL = 2

    ! No initial values: they would be written on every call.
    type, bind(c) :: c_error
        integer(c_int) :: status
        character(kind=c_char) :: message(FMX_MESSAGE_SIZE)
    end type

    type, bind(c) :: c_options
        integer(c_size_t) :: size = 0
        type(c_ptr) :: address = c_null_ptr, label = c_null_ptr
        logical(c_bool) :: inline_arrays = .false.
        type(c_ptr) :: key_file = c_null_ptr
        real(c_double) :: recovery_seconds = 0
    end type

    type, bind(c) :: c_mpi_options
        integer(c_size_t) :: size = 0
        integer(c_int) :: device_count = 0
        real(c_double) :: timeout = 0
    end type

    type, bind(c) :: c_device
        integer(c_size_t) :: size
        character(kind=c_char) :: name(128)
        logical(c_bool) :: is_gpu, online
        integer(c_int32_t) :: sessions
        integer(c_int64_t) :: atoms
    end type

    type, bind(c) :: c_session_info
        integer(c_size_t) :: size
        integer(c_int) :: device
        character(kind=c_char) :: device_name(128)
        logical(c_bool) :: device_is_gpu
        real(c_double) :: ewald_alpha
        integer(c_int32_t) :: pme_grid(3), pme_order
        integer(c_int64_t) :: steps, searches, prunes, repeats, device_bytes, recoveries
    end type

    type, bind(c) :: c_box
        real(c_double) :: vectors(3, 3) = 0
    end type

    type, bind(c) :: c_terms
        integer(c_int) :: kind
        logical(c_bool) :: periodic
        integer(c_size_t) :: count
        type(c_ptr) :: atoms, parameters
    end type

    type, bind(c) :: c_site
        integer(c_int) :: kind
        integer(c_int32_t) :: atom, parent_count, parents(FMX_MAX_PARENTS)
        real(c_double) :: weights(FMX_MAX_PARENTS, 3), cross, offset(3)
    end type

    type, bind(c) :: c_perturbation
        integer(c_int32_t) :: atom, type
        real(c_double) :: charge
    end type

    type, bind(c) :: c_system
        integer(c_size_t) :: size = 0, atom_count = 0
        real(c_double) :: cutoff = 0
        type(c_box) :: box
        type(c_ptr) :: charges = c_null_ptr
        integer(c_int) :: electrostatics = 0
        real(c_double) :: dielectric = 0, ewald_tolerance = 0, ewald_alpha = 0
        integer(c_int32_t) :: pme_grid(3) = 0, pme_order = 0
        integer(c_size_t) :: type_count = 0
        type(c_ptr) :: types = c_null_ptr
        integer(c_int) :: mixing = 0
        type(c_ptr) :: sigma = c_null_ptr, epsilon = c_null_ptr, c6 = c_null_ptr, c12 = c_null_ptr
        real(c_double) :: switch_distance = 0
        logical(c_bool) :: dispersion_correction = .false.
        integer(c_size_t) :: exclusion_count = 0
        type(c_ptr) :: exclusions = c_null_ptr
        logical(c_bool) :: periodic_exclusions = .false.
        integer(c_size_t) :: term_list_count = 0
        type(c_ptr) :: term_lists = c_null_ptr
        real(c_double) :: length_unit = 0, energy_unit = 0, coulomb_constant = 0
        logical(c_bool) :: no_box = .false., atom_totals = .false.
        integer(c_int32_t) :: ewald_waves(3) = 0
        real(c_double) :: lj_cutoff = 0
        integer(c_int) :: lj_modifier = 0
        logical(c_bool) :: lj_pme = .false.
        real(c_double) :: lj_alpha = 0
        integer(c_int32_t) :: lj_grid(3) = 0
        integer(c_size_t) :: link_count = 0
        type(c_ptr) :: links = c_null_ptr
        real(c_double) :: coulomb_scales(3) = 0, lj_scales(3) = 0
        integer(c_size_t) :: cmap_count = 0, cmap_size = 0
        type(c_ptr) :: cmap_energies = c_null_ptr
        integer(c_size_t) :: site_count = 0
        type(c_ptr) :: sites = c_null_ptr
        integer(c_size_t) :: perturbation_count = 0
        type(c_ptr) :: perturbations = c_null_ptr
        type(fmx_lambda) :: lambda, soft_core_alpha
        real(c_double) :: soft_core_sigma = 0
        integer(c_int32_t) :: region_count = 0, region = 0
    end type

    type, bind(c) :: c_totals
        real(c_double) :: energy, parts(0:FMX_ENERGY_SLOTS - 1), virial(3, 3)
    end type

    type, bind(c) :: c_step
        integer(c_size_t) :: size = 0
        integer(c_int) :: precision = FMX_DOUBLE
        type(c_ptr) :: positions = c_null_ptr, forces = c_null_ptr, box = c_null_ptr
        integer(c_int32_t) :: want = 0
        type(c_ptr) :: totals = c_null_ptr
        integer(c_int32_t) :: skip = 0
        type(c_ptr) :: lambda = c_null_ptr, derivatives = c_null_ptr
        integer(c_size_t) :: other_lambda_count = 0
        type(c_ptr) :: other_lambdas = c_null_ptr, energy_differences = c_null_ptr
        type(c_ptr) :: atom_totals = c_null_ptr, regions = c_null_ptr
    end type

    type, bind(c) :: c_constraint
        integer(c_int32_t) :: atoms(2)
        real(c_double) :: length
    end type

    type, bind(c) :: c_model
        type(c_ptr) :: system, masses, positions, velocities
        integer(c_size_t) :: constraint_count
        type(c_ptr) :: constraints
    end type
end module
