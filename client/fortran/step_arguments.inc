! The optional arguments that every form of a step has.
real(c_double), intent(in), optional, contiguous, target :: box(:, :)
real(c_double), intent(inout), optional, target :: energy, virial(:, :)
type(fmx_extras), intent(inout), optional, target :: extras
integer, intent(out), optional :: stat
character(*), intent(inout), optional :: errmsg
