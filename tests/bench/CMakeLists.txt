# The programs that bench.py runs.
add_executable(bench_floor floor.cpp)
target_link_libraries(bench_floor PRIVATE Qt6::Widgets)

add_executable(bench_window window.cpp)
target_link_libraries(bench_window PRIVATE hilo_gui)
