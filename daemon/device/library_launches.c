/* Slices the FFT libraries' launches, by interposing clEnqueueNDRangeKernel. */
#include "daemon/device/library_launches.h"

#include "daemon/device/library_programs.h"

#include <pthread.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_DIMENSIONS = 3 };

static thread_local size_t thread_slice_count;
static typeof(clEnqueueNDRangeKernel) *enqueue_range;

void set_library_slice_count(size_t slice_count)
{
    thread_slice_count = slice_count;
}

/* A slice has a global offset, which get_global_id includes and get_group_id does not. Neither
 * library's kernels ask for the size of their launch. */
const char *get_library_source_prefix(void)
{
    return thread_slice_count > 1 ? "#define get_group_id(d) "
                                    "(get_group_id(d) + get_global_offset(d) / get_local_size(d))\n"
                                  : "";
}

static void find_loader_function(void)
{
    enqueue_range = LOADERS(clEnqueueNDRangeKernel);
}

/* The queues are in order, so the first slice takes the wait list and the last gives the event. */
STANDS_IN cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel,
                                        cl_uint work_dim, const size_t *global_work_offset,
                                        const size_t *global_work_size,
                                        const size_t *local_work_size,
                                        cl_uint num_events_in_wait_list,
                                        const cl_event *event_wait_list, cl_event *event)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_loader_function);
    if (thread_slice_count <= 1 || !local_work_size)
        return enqueue_range(command_queue, kernel, work_dim, global_work_offset, global_work_size,
                             local_work_size, num_events_in_wait_list, event_wait_list, event);
    cl_uint axis = 0; /* the one with the most work groups */
    for (cl_uint k = 1; k < work_dim; k++)
        if (global_work_size[k] / local_work_size[k] >
            global_work_size[axis] / local_work_size[axis])
            axis = k;
    const size_t end = global_work_size[axis];
    const size_t stride =
        howmany(end / local_work_size[axis], thread_slice_count) * local_work_size[axis];
    size_t offset[MAX_DIMENSIONS] = {}, size[MAX_DIMENSIONS];
    memcpy(size, global_work_size, work_dim * sizeof *size);
    cl_int code = CL_SUCCESS;
    for (; !code && offset[axis] < end; offset[axis] += stride) {
        size[axis] = MIN(stride, end - offset[axis]);
        const bool is_first = offset[axis] == 0, is_last = offset[axis] + stride >= end;
        code = enqueue_range(command_queue, kernel, work_dim, offset, size, local_work_size,
                             is_first ? num_events_in_wait_list : 0,
                             is_first ? event_wait_list : nullptr, is_last ? event : nullptr);
    }
    return code;
}
