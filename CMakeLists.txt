cmake_minimum_required(VERSION 3.25)

# The one place where the version number stands.
project(HiLo VERSION 1.3.0 DESCRIPTION "Guess the number, and see why halving wins" LANGUAGES CXX)

# Desktops match a window to its menu entry and icon by this name.
set(HILO_APP_ID org.example.HiLo)

option(BUILD_TESTING "Build the tests" ON)
option(HILO_CHECKER "Build hilo-check and the page Check a Program, which need minizip" ON)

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
if(MINGW)
    add_library(hilo_exit STATIC packaging/windows/exit.cpp)
    set_target_properties(hilo_exit PROPERTIES AUTOMOC OFF)
    link_libraries(hilo_exit)
    add_link_options(LINKER:--wrap=exit)
endif()

# Compiles the files of each folder of `target` as one unit, so that the compiler and clang-tidy
# read Qt's headers once for the folder. The files of a folder cannot then share a private name.
function(hilo_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}/${folder}" unit)
        if(NOT IS_ABSOLUTE ${source})
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
        endif()
    endforeach()
endfunction()

add_subdirectory(resources)

# Each layer links and includes only the ones before it: gui, console -> app, check -> game.
add_custom_target(layers ALL VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src
        -P ${PROJECT_SOURCE_DIR}/src/layers.cmake)
add_subdirectory(src/game)
add_subdirectory(src/app)
set(HILO_PROGRAMS hilo hilo-cli)
if(HILO_CHECKER)
    add_subdirectory(src/check)
    list(APPEND HILO_PROGRAMS hilo-check)
endif()
add_subdirectory(src/console)
add_subdirectory(src/gui)

install(TARGETS ${HILO_PROGRAMS})
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/bench)
else()
    add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
endif()
