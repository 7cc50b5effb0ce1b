/* Decides, from the measured rounding error, whether single precision suffices for a step. */
#ifndef FORCEMUX_LAMMPS_PRECISION_H
#define FORCEMUX_LAMMPS_PRECISION_H

#include "client/lammps/device_session.h"

#include <array>
#include <span>
#include <unordered_map>

namespace forcemux
{

/* All calls are collective. */
class PrecisionMonitor : protected LAMMPS_NS::Pointers
{
  public:
    explicit PrecisionMonitor(LAMMPS_NS::LAMMPS *lammps) : Pointers(lammps)
    {
    }

    /* Fails if the atoms move less in a time step than single precision resolves. */
    [[nodiscard]] DeviceStatus check_displacements() const;
    /* For positions that come from outside LAMMPS: measures their distance from the last frame. */
    void record_frame(bool is_first);
    /* Fails if the last two frames are close enough to be a finite difference. */
    [[nodiscard]] DeviceStatus check_frame_displacement() const;
    [[nodiscard]] bool has_two_frames() const
    {
        return frame_count > 1;
    }
    /* Fails if a shell of neighbors lies at a cut-off, where rounding decides whether it counts. */
    [[nodiscard]] DeviceStatus check_cutoff_shell(const PairModel &model) const;

    /* Takes the local forces of two evaluations that differ only in their rounding. */
    void measure_error(const PairModel &model, std::span<const double> forces,
                       std::span<const double> translated_forces);
    /* Compares the last measured error with the atoms' current momenta or, if those do not move
     * the atoms, with the forces that were measured. */
    [[nodiscard]] DeviceStatus check_error() const;

  private:
    struct Motion {
        double rms_speed, rms_weighted_speed; /* of |v| and of sqrt(m) |v| */
    };

    [[nodiscard]] Motion measure_motion() const;
    [[nodiscard]] double get_mass(int i) const;
    [[nodiscard]] double get_position_resolution() const;
    [[nodiscard]] double get_force_at_cutoff(const PairModel &model) const;

    double rms_force = 0, rms_error = 0;
    double mean_weighted_error = 0, max_weighted_error = 0; /* of the error over sqrt(m) */

    std::unordered_map<LAMMPS_NS::tagint, std::array<double, 3>> frame; /* of the local atoms */
    int64_t frame_count = 0;
    double frame_displacement = 0; /* RMS */
};

} // namespace forcemux

#endif
