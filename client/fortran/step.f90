! Builds C's fmx_step from optional arguments, and hands its totals back to them.
module forcemux_step
    use forcemux_c_types
    use forcemux_interop
    implicit none
    private
    public :: fmx_extras, receipt, make_step, expect, deliver

    ! The less common options and results of a step. What is not allocated is not in use.
    type :: fmx_extras
        integer :: skip = 0
        type(fmx_lambda), allocatable :: lambda, other_lambdas(:)
        integer(c_int8_t), allocatable :: regions(:)
        ! Allocate one of these to have it filled in.
        real(c_double), allocatable :: parts(:) ! (0:FMX_ENERGY_SLOTS - 1)
        type(fmx_lambda), allocatable :: derivatives
        real(c_double), allocatable :: energy_differences(:) ! as many as other_lambdas
        type(fmx_atom_totals), allocatable :: atom_totals(:)
    end type

    ! Where the library puts a step's totals, and where the caller wants them.
    type :: receipt
        type(c_totals) :: totals
        real(c_double), pointer :: energy => null(), virial(:, :) => null(), parts(:) => null()
    end type

contains

    ! The arrays are contiguous and (3, atoms), if all is well.
    type(c_step) function make_step(own, atoms, precision, positions, forces, box, energy, virial, &
        extras, error) result(step)
        type(receipt), intent(in), pointer :: own
        integer, intent(in) :: atoms, precision
        type(*), intent(in), target :: positions(..), forces(..)
        real(c_double), intent(in), optional, contiguous, target :: box(:, :)
        real(c_double), intent(in), optional :: energy, virial(:, :)
        type(fmx_extras), intent(in), optional, target :: extras
        type(c_error), intent(out) :: error
        type(c_ptr) :: unused
        error%status = FMX_OK
        if (.not. associated(own)) then
            call fail(error, FMX_ERROR_INPUT, 'the session is not open')
            return
        end if
        step = c_step(size=c_sizeof(step), precision=precision, totals=c_loc(own%totals))
        step%positions = lent_array('positions', positions, [3, atoms], error)
        step%forces = lent_array('forces', forces, [3, atoms], error)
        if (present(box)) step%box = lent_array('box', box, [3, 3], error)
        if (present(extras)) call add_extras(step, atoms, extras, error)
        if (present(energy)) step%want = FMX_WANT_ENERGY
        if (present(virial)) then
            step%want = step%want + FMX_WANT_VIRIAL
            unused = lent_array('virial', virial, [3, 3], error)
        end if
    end function

    subroutine add_extras(step, atoms, e, error)
        type(c_step), intent(inout) :: step
        integer, intent(in) :: atoms
        type(fmx_extras), intent(in), target :: e
        type(c_error), intent(inout) :: error
        type(c_ptr) :: unused
        step%skip = e%skip
        if (allocated(e%lambda)) step%lambda = c_loc(e%lambda)
        if (allocated(e%regions)) step%regions = lent_array('regions', e%regions, [atoms], error)
        if (allocated(e%other_lambdas)) then
            step%other_lambda_count = size(e%other_lambdas)
            step%other_lambdas = address(e%other_lambdas)
        end if
        if (allocated(e%parts)) unused = lent_array('parts', e%parts, [FMX_ENERGY_SLOTS], error)
        if (allocated(e%derivatives)) step%derivatives = c_loc(e%derivatives)
        if (allocated(e%energy_differences)) step%energy_differences = lent_array( &
            'energy_differences', e%energy_differences, [int(step%other_lambda_count)], error)
        if (allocated(e%atom_totals)) &
            step%atom_totals = lent_array('atom_totals', e%atom_totals, [atoms], error)
        if (allocated(e%parts) .or. allocated(e%derivatives) .or. allocated(e%atom_totals) .or. &
            allocated(e%energy_differences)) step%want = FMX_WANT_ENERGY
    end subroutine

    ! Notes where the totals are to go, once the library has accepted the step.
    subroutine expect(own, energy, virial, extras)
        type(receipt), intent(inout) :: own
        real(c_double), optional, target :: energy, virial(:, :)
        type(fmx_extras), optional, target :: extras
        nullify (own%energy, own%virial, own%parts)
        if (present(energy)) own%energy => energy
        if (present(virial)) own%virial => virial
        if (.not. present(extras)) return
        if (allocated(extras%parts)) own%parts => extras%parts
    end subroutine

    subroutine deliver(own)
        type(receipt), intent(inout) :: own
        if (associated(own%energy)) own%energy = own%totals%energy
        if (associated(own%virial)) own%virial = own%totals%virial
        if (associated(own%parts)) own%parts = own%totals%parts
    end subroutine
end module
