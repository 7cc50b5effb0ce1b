/*
 * What tests/faults/mishaps.c does to a daemon that it is preloaded into. Each happens while a file
 * of this name is in the daemon's working directory.
 *
 *   gpu            devices say that they are GPUs too
 *   pci            they have the addresses 0000:a0:00.0, 0000:a1:00.0 and so on
 *   pci.shared     with `pci`, they all have the first
 *   unplugged      the first one is not listed
 *   small          they have SMALL_DEVICE_MIB to give
 *   small.host     the daemon's cgroup has SMALL_HOST_MIB
 *   lost.PID       that worker's device can neither launch nor allocate
 *   wrong          a read gives a wrong number
 *   endless        no kernel finishes, and waiting for one uses the processor
 *   endless.build  a compilation uses the processor without end, and writes its pid to `build.pid`
 *   blocked        waiting for a kernel sleeps
 *   gate           setting up a system of under POISON_ATOMS waits
 *   poison.error   a system of POISON_ATOMS fails the device in each step
 *   poison.late    or in a worker's LATE_STEPS-th
 *   poison.set-up  or crashes the worker while it is set up
 *   cgroup         stands in for every /proc/PID/cgroup
 */
#ifndef TESTS_FAULTS_MISHAPS_H
#define TESTS_FAULTS_MISHAPS_H

enum { SMALL_DEVICE_MIB = 8, SMALL_HOST_MIB = 24, POISON_ATOMS = 1024, LATE_STEPS = 40 };

#endif
