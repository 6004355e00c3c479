cmake_minimum_required(VERSION 3.25)

# The one place where the version number stands.
project(HiLo VERSION 1.2.0 DESCRIPTION "Guess the number, and see why halving wins" LANGUAGES CXX)

# Desktops match a window to its menu entry and icon by this name.
set(HILO_APP_ID org.example.HiLo)

option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets)
include(GNUInstallDirs)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()

if(WIN32)
    enable_language(RC)
endif()

add_subdirectory(resources)

# Each layer links and includes only the ones before it: gui, console -> app, check -> game.
add_custom_target(layers ALL VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src
        -P ${PROJECT_SOURCE_DIR}/src/layers.cmake)
add_subdirectory(src/game)
add_subdirectory(src/app)
add_subdirectory(src/check)
add_subdirectory(src/console)
add_subdirectory(src/gui)

install(TARGETS hilo hilo-cli hilo-check)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/bench)
else()
    add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
endif()
