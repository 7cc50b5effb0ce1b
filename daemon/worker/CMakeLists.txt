add_executable(forcemux-worker account.c chore.c driver.c inline_step.c instance.c leftovers.c
                               main.c memory_budget.c scheduler.c session.c worker.c)
target_link_libraries(forcemux-worker PRIVATE forcemux_engine forcemux_device forcemux_daemon)
