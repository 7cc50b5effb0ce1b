! The constants of the C headers, which describe them, and the types that are the same as C's.
module forcemux_constants
    use, intrinsic :: iso_c_binding, only: c_double, c_int
    implicit none
    private :: c_double, c_int

    integer(c_int), parameter :: FMX_OK = 0, FMX_ERROR_INPUT = 1, FMX_ERROR_UNSUPPORTED = 2, &
        FMX_ERROR_LIMIT = 3, FMX_ERROR_CONNECTION = 4, FMX_ERROR_PROTOCOL = 5, &
        FMX_ERROR_DEVICE = 6, FMX_ERROR_SYSTEM = 7

    integer(c_int), parameter :: FMX_COULOMB = 0, FMX_REACTION_FIELD = 1, FMX_PME = 2, FMX_EWALD = 3

    integer(c_int), parameter :: FMX_MIX_LORENTZ_BERTHELOT = 0, FMX_MIX_GEOMETRIC = 1, &
        FMX_MIX_TABLE = 2

    integer(c_int), parameter :: FMX_LJ_POTENTIAL_SWITCH = 0, FMX_LJ_POTENTIAL_SHIFT = 1, &
        FMX_LJ_FORCE_SWITCH = 2, FMX_LJ_CHARMM_SWITCH = 3

    integer(c_int), parameter :: FMX_PAIR = 0, FMX_BOND = 1, FMX_ANGLE = 2, &
        FMX_PERIODIC_TORSION = 3, FMX_RB_TORSION = 4, FMX_IMPROPER = 5, FMX_CMAP = 6, &
        FMX_RESTRAINT = 7, FMX_PERTURBED_PAIR = 8, FMX_UREY_BRADLEY = 9, &
        FMX_UNWRAPPED_IMPROPER = 10, FMX_ABSOLUTE_RESTRAINT = 11

    integer(c_int), parameter :: FMX_SITE_AVERAGE = 0, FMX_SITE_OUT_OF_PLANE = 1, FMX_SITE_LOCAL = 2

    integer(c_int), parameter :: FMX_ENERGY_LENNARD_JONES = 0, &
        FMX_ENERGY_DISPERSION_CORRECTION = 1, FMX_ENERGY_COULOMB = 2, FMX_ENERGY_RECIPROCAL = 3, &
        FMX_ENERGY_PAIR = 4, FMX_ENERGY_BOND = 5, FMX_ENERGY_ANGLE = 6, &
        FMX_ENERGY_PERIODIC_TORSION = 7, FMX_ENERGY_RB_TORSION = 8, FMX_ENERGY_IMPROPER = 9, &
        FMX_ENERGY_CMAP = 10, FMX_ENERGY_RESTRAINT = 11, FMX_ENERGY_LJ_RECIPROCAL = 12, &
        FMX_ENERGY_SLOTS = 24

    ! Sets of parts for a step to skip. The set of one part is 2**part.
    integer(c_int), parameter :: &
        FMX_PARTS_DIRECT = 2**FMX_ENERGY_LENNARD_JONES + 2**FMX_ENERGY_COULOMB, &
        FMX_PARTS_RECIPROCAL = 2**FMX_ENERGY_RECIPROCAL + 2**FMX_ENERGY_LJ_RECIPROCAL, &
        FMX_PARTS_LISTED = 2**(FMX_ENERGY_RESTRAINT + 1) - 2**FMX_ENERGY_PAIR, &
        FMX_PARTS_ALL = 2**(FMX_ENERGY_LJ_RECIPROCAL + 1) - 1

    integer(c_int), parameter :: FMX_ANY_DEVICE = -1, FMX_ALL_DEVICES = -1
    integer(c_int), parameter :: FMX_MESSAGE_SIZE = 508, FMX_MAX_PARENTS = 4, &
        FMX_MAX_REGIONS = 255, FMX_MAX_OTHER_LAMBDAS = 64

    real(c_double), parameter :: FMX_COULOMB_CONSTANT = 138.93545764438198_c_double

    type, bind(c) :: fmx_lambda
        real(c_double) :: coulomb = 0, lennard_jones = 0
    end type

    type, bind(c) :: fmx_atom_totals
        real(c_double) :: energy = 0
        real(c_double) :: virial(6) = 0 ! xx, yy, zz, xy, xz, yz
    end type
end module
