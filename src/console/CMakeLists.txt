add_executable(hilo-cli main.cpp terminal.cpp)
target_link_libraries(hilo-cli PRIVATE hilo_app)
