/*
 * Hides the differences between devices. The host defines, from the device's profile:
 *
 *   CLUSTER_SIZE                        4 or 8
 *   PAIR_GROUP, ATOM_GROUP, MESH_GROUP  work-group sizes; powers of two from 16 to 256, or
 *   SERIAL                              all three are 1, and a cluster is held in vectors
 *   PTX                                 inline PTX is allowed
 *   SUB_GROUPS, WORK_GROUP_FUNCTIONS    so are those built-in functions
 *   RELAXED                             the hardware's own approximate functions are good enough
 *   WIDE_ATOMICS                        there are 64-bit atomics
 *   DIRECT                              memory is reached by its address: see device/profile.h
 *
 * and, where a system needs them:
 *
 *   EXTENDED  there are virtual sites, perturbed atoms or the rarer kinds of term
 *   SHARES    atoms may be given their shares of the totals: see kernels/shares.h
 *   SHARE_PASS  a mesh gives those shares, and no forces
 *   FIELD     what a mesh carries, if not the charges: see enum field
 */
#ifndef KERNELS_DIALECT_H
#define KERNELS_DIALECT_H

#include "layout.h"

#ifndef EXTENDED
#define EXTENDED 0
#endif
#ifndef SHARES
#define SHARES 0
#endif
#ifndef FIELD
#define FIELD FIELD_CHARGES
#endif
#ifndef SHARE_PASS
#define SHARE_PASS 0
#endif
#define MESH (FIELD != FIELD_CHARGES)

#if WIDE_ATOMICS
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif

#define INLINE static inline __attribute__((always_inline, unused))
#define PRAGMA(text) _Pragma(#text)
#define UNROLL PRAGMA(unroll)
#define UNROLL_BY(count) PRAGMA(unroll count)

/* NVIDIA's compiler heeds a limit on registers only in kernels that require no size. There the
 * host may also launch a plane of the mesh with more than MESH_GROUP work items. */
#if PTX
#define KERNEL(size) kernel void
#define PLANE_GROUP ((uint)get_local_size(0))
#else
#define KERNEL(size) kernel __attribute__((reqd_work_group_size(size, 1, 1))) void
#define PLANE_GROUP MESH_GROUP
#endif

/* Shares 0 to count - 1 out among a group of `size` work items. On a GPU most of these loops make
 * a turn or two, and unrolling them costs more than it saves. */
#if SERIAL
#define FOR_EACH(index, count, size) for (uint index = 0; index < (count); index++)
#else
#define FOR_EACH(index, count, size) \
    UNROLL_BY(1)                     \
    for (uint index = work_item(); index < (count); index += (size))
#endif

/* Keeps NVIDIA's compiler from taking an array's address apart, to add it up again at every use. */
INLINE global void *settled(global void *pointer)
{
#if PTX
    ulong address = (ulong)pointer;
    __asm__("" : "+l"(address));
    return (global void *)address;
#else
    return pointer;
#endif
}

/* Element `index` of an array, with no 64-bit offsets kept in registers for it. */
#define ELEMENT(type, array, index) (*(global type *)element_address(array, index, sizeof(type)))
INLINE global void *element_address(const global void *array, uint index, const uint size)
{
#if PTX
    ulong address;
    __asm__("mad.wide.u32 %0, %1, %2, %3;"
            : "=l"(address)
            : "r"(index), "r"(size), "l"((ulong)array));
    return (global void *)address;
#else
    return (global char *)array + (size_t)index * size;
#endif
}

INLINE uint work_item(void)
{
    return SERIAL ? 0 : (uint)get_local_id(0);
}

INLINE void group_barrier(void)
{
    if (!SERIAL)
        barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void group_barrier_global(void)
{
    if (!SERIAL)
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

INLINE void local_add(local int *sum, int value)
{
    if (SERIAL)
        *sum += value;
    else
        atomic_add(sum, value);
}

INLINE uint local_count(local uint *counter)
{
    return SERIAL ? (*counter)++ : atomic_inc(counter);
}

INLINE void local_max(local uint *largest, uint value)
{
    if (SERIAL)
        *largest = max(*largest, value);
    else
        atomic_max(largest, value);
}

/* Asks for the cache line at this address, and does not wait for it. */
INLINE void fetch_soon(const global void *address)
{
#if PTX
    __asm__ volatile("prefetch.global.L2 [%0];" ::"l"((ulong)address));
#else
    prefetch((const global char *)address, 1);
#endif
}

/* Reads a value that will not be wanted again soon, so that it pushes nothing out of the caches. */
INLINE uint read_once(const global uint *address)
{
#if PTX
    uint value;
    __asm__ volatile("ld.global.cs.u32 %0, [%1];" : "=r"(value) : "l"((ulong)address));
    return value;
#else
    return *address;
#endif
}

/* Counts the work group in at a counter that started at 0, and returns how many came before. The
 * last to arrive sees what the others wrote: under PTX all of it, elsewhere their atomics. Called
 * by one work item, after a barrier. */
INLINE uint group_arrive(global uint *counter)
{
#if PTX
    uint earlier;
    __asm__ volatile("atom.acq_rel.gpu.global.add.u32 %0, [%1], 1;"
                     : "=r"(earlier)
                     : "l"((ulong)counter)
                     : "memory");
    return earlier;
#elif __OPENCL_C_VERSION__ == 200 || \
    (defined(__opencl_c_atomic_order_acq_rel) && defined(__opencl_c_atomic_scope_device))
    /* AMD's mem_fence reaches no further than the work group. */
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, memory_scope_device);
    const uint earlier = atomic_inc(counter);
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acquire, memory_scope_device);
    return earlier;
#else
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    return atomic_inc(counter);
#endif
}

/* Turns one value for each work item into running sums. */
INLINE void group_running_sums(local uint *sums, uint value, const uint size)
{
    const uint item = work_item();
#if WORK_GROUP_FUNCTIONS
    (void)size;
    sums[item] = work_group_scan_inclusive_add(value);
#else
    sums[item] = value;
    for (uint distance = 1; distance < size; distance *= 2) {
        group_barrier();
        value += item >= distance ? sums[item - distance] : 0;
        group_barrier();
        sums[item] = value;
    }
#endif
    group_barrier();
}

/* A cluster's values are CLUSTER_PARTS values of type `part`: one scalar an atom, or one vector. */
#if SERIAL
#define JOINED(name, size) name##size
#define WIDE(name, size) JOINED(name, size)
typedef WIDE(float, CLUSTER_SIZE) part;
typedef WIDE(int, CLUSTER_SIZE) part_mask;
#define CLUSTER_PARTS 1
#define PART_OF(values, k) WIDE(vload, CLUSTER_SIZE)(0, values)
#define PART_STORE(value, values, k) WIDE(vstore, CLUSTER_SIZE)(value, 0, values)
#define HALVED(fold, value) fold((value).lo, (value).hi)
#if CLUSTER_SIZE == 8
#define PART_BITS (int8)(1, 2, 4, 8, 16, 32, 64, 128)
#define PART_FOLD(fold, value) HALVED(fold, HALVED(fold, HALVED(fold, value)))
#else
#define PART_BITS (int4)(1, 2, 4, 8)
#define PART_FOLD(fold, value) HALVED(fold, HALVED(fold, value))
#endif
#define PART_BIT(bits, k) (((part_mask)(bits) & PART_BITS) != 0)
#else
typedef float part;
typedef bool part_mask;
#define CLUSTER_PARTS CLUSTER_SIZE
#define PART_OF(values, k) (values)[k]
#define PART_STORE(value, values, k) ((values)[k] = (value))
#define PART_BIT(bits, k) (((bits) & (1u << (k))) != 0)
#define PART_FOLD(fold, value) (value)
#endif
#define PLUS(a, b) ((a) + (b))
#define LESSER(a, b) ((a) < (b) ? (a) : (b))

/* Good to a few units in the last place; the relaxed forms skip the library's care for subnormals.
 * Nothing else is relaxed: options such as -cl-finite-math-only would take out the checks for NaN
 * and overflow. */
#if PTX && RELAXED
#define QUICK_FUNCTION(name, instruction, native, exact)          \
    INLINE float name(float x)                                    \
    {                                                             \
        __asm__(instruction ".approx.ftz.f32 %0, %0;" : "+f"(x)); \
        return x;                                                 \
    }
#else
#define QUICK_FUNCTION(name, instruction, native, exact) \
    INLINE part name(part x)                             \
    {                                                    \
        return RELAXED ? (native) : (exact);             \
    }
#endif
QUICK_FUNCTION(quick_rsqrt, "rsqrt", native_rsqrt(x), rsqrt(x))
QUICK_FUNCTION(quick_reciprocal, "rcp", native_recip(x), 1 / x)
QUICK_FUNCTION(quick_exp2, "ex2", native_exp2(x), exp2(x))

/* Brought into the range from 0 to 1. PTX does that as part of the instruction before. */
INLINE part saturated(part x)
{
#if PTX
    __asm__("cvt.ftz.sat.f32.f32 %0, %0;" : "+f"(x));
    return x;
#else
    return LESSER(max(x, 0.f), (part)1);
#endif
}

/* PoCL's own floor and rounding conversions take dozens of instructions; LLVM's take a few. */
INLINE float3 round_down(float3 v)
{
#if SERIAL
    return (float3)(__builtin_floorf(v.x), __builtin_floorf(v.y), __builtin_floorf(v.z));
#else
    return floor(v);
#endif
}

/* The value must fit. */
INLINE int nearest_int(float x)
{
#if SERIAL
    return (int)(x + __builtin_copysignf(0.5f, x));
#else
    return convert_int_rte(x);
#endif
}

/* By Horner's rule, from the lowest power's coefficient. */
#define POLYNOMIAL(result, x, coefficients, degree)            \
    do {                                                       \
        (result) = (coefficients)[degree];                     \
        UNROLL                                                 \
        for (int power = (degree) - 1; power >= 0; power--)    \
            (result) = (result) * (x) + (coefficients)[power]; \
    } while (0)

/* Exact below 2^21, and far cheaper than an integer division. */
INLINE uint quotient(uint dividend, float inverse_divisor)
{
    return (uint)(((float)dividend + 0.5f) * inverse_divisor);
}

#endif
