/* The least-squares line through a series of points, kept up as they come. */
#ifndef CLIENT_DYNAMICS_TREND_H
#define CLIENT_DYNAMICS_TREND_H

/* The sums are taken about the running means, so a large constant in y costs no digits. */
struct trend {
    double count, mean_x, mean_y, sum_xx, sum_xy;
};

static inline void trend_add(struct trend *trend, double x, double y)
{
    double from_mean = x - trend->mean_x;
    trend->count++;
    trend->mean_x += from_mean / trend->count;
    trend->mean_y += (y - trend->mean_y) / trend->count;
    trend->sum_xx += from_mean * (x - trend->mean_x);
    trend->sum_xy += from_mean * (y - trend->mean_y);
}

/* It needs two points with different x. */
static inline double trend_slope(const struct trend *trend)
{
    return trend->sum_xy / trend->sum_xx;
}

#endif
