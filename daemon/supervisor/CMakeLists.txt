pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(SYSTEMD REQUIRED IMPORTED_TARGET libsystemd)

add_library(forcemux_config STATIC config.c policy.c spelling.c)
target_link_libraries(forcemux_config PUBLIC forcemux_daemon PRIVATE forcemux_profile PkgConfig::INIH)

add_executable(forcemuxd admission.c credentials.c docket.c drain.c keeper.c listener.c main.c pool.c
                         reception.c slurm_cgroup.c spare_cache.c spawn.c supervisor.c systemd.c
                         user_limits.c watchdog.c)
target_link_libraries(forcemuxd PRIVATE forcemux_config forcemux_network forcemux_status
                                        PkgConfig::SYSTEMD)
add_dependencies(forcemuxd forcemux-gateway forcemux-worker)
