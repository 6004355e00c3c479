add_executable(hilo-cli main.cpp rawstreams.cpp terminal.cpp)
target_link_libraries(hilo-cli PRIVATE hilo_app)
