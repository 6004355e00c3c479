find_package(Qt6 REQUIRED COMPONENTS Test)

# What the tests share.
add_library(hilo_testing STATIC support/cases.cpp support/suite.cpp)
target_include_directories(hilo_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(hilo_testing PUBLIC HILO_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hilo_testing PUBLIC hilo_app Qt6::Test)
hilo_compile_by_folder(hilo_testing)

add_library(hilo_core_testing STATIC support/main.cpp)
target_link_libraries(hilo_core_testing PUBLIC hilo_testing)

add_library(hilo_gui_testing STATIC support/guimain.cpp support/player.cpp)
target_link_libraries(hilo_gui_testing PUBLIC hilo_testing hilo_gui)
hilo_compile_by_folder(hilo_gui_testing)

# Adds each `folder`/tst_<name>.cpp to CTest, and to the program of its top folder, such as tst_gui.
function(hilo_add_tests folder library)
    string(REGEX MATCH "[a-z]+" top ${folder})
    if(NOT TARGET tst_${top})
        add_executable(tst_${top})
    endif()
    target_link_libraries(tst_${top} PRIVATE ${library})
    foreach(name IN LISTS ARGN)
        target_sources(tst_${top} PRIVATE ${folder}/tst_${name}.cpp)
        add_test(NAME ${top}/${name} COMMAND tst_${top} ${name})
    endforeach()
    hilo_compile_by_folder(tst_${top})
endfunction()

# Adds a Python script to CTest, with one variable in its environment, and then any arguments.
function(hilo_add_script name script variable)
    # The system's Python first, since that is the one with the AT-SPI bindings.
    find_program(HILO_PYTHON python3 HINTS /usr/bin)
    add_test(NAME ${name} COMMAND ${HILO_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ${variable})
endfunction()

hilo_add_tests(game hilo_core_testing bestplay dodger gamecode gamemodel javarandom numberparser
    reversemodel review round strategy)
hilo_add_tests(app hilo_core_testing ladder listing mishaps options roundkeeper savedround session)
hilo_add_tests(console hilo_core_testing cli)
add_dependencies(tst_console hilo-cli)
hilo_add_tests(gui hilo_gui_testing access checker codes doubling helppage ladderpage learnpage mainwindow
    modes monkey numberbox numberchart numberline optionpane pointer preferences questions reviewcard)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR}/cases/shortcut
    -P ${PROJECT_SOURCE_DIR}/src/layers.cmake)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "game/rules.h may not include from app")

if(LINUX)
    # The real program on a private X server, played with real keys and read over AT-SPI.
    foreach(name IN ITEMS play resume screenreader)
        hilo_add_script(desktop/${name} desktop/test_${name}.py HILO=$<TARGET_FILE:hilo>)
    endforeach()
    foreach(name IN ITEMS Openbox I3 Weston NoManager)
        hilo_add_script(desktop/${name} desktop/test_desktops.py HILO=$<TARGET_FILE:hilo> ${name}Test)
    endforeach()

    cmake_path(REPLACE_FILENAME HILO_LRELEASE lupdate OUTPUT_VARIABLE lupdate)
    hilo_add_script(translations app/test_translations.py LUPDATE=${lupdate})
endif()

if(NOT HILO_CHECKER)
    return()
endif()

hilo_add_tests(gui/check hilo_gui_testing checkpage)
hilo_add_tests(check "hilo_core_testing;hilo_check" checkcli exam lexicon submissions)
add_dependencies(tst_check hilo-check hilo-cli)

# These two have a main() of their own.
add_executable(tst_process check/tst_process.cpp)
target_link_libraries(tst_process PRIVATE hilo_testing hilo_check)
add_test(NAME check/process COMMAND tst_process)
add_executable(tst_corpus check/tst_corpus.cpp ${PROJECT_SOURCE_DIR}/src/console/checkoptions.cpp)
target_link_libraries(tst_corpus PRIVATE hilo_testing hilo_check)

# The rest need the students' compilers.
if(LINUX)
    hilo_add_tests(check hilo_check builder companion)
    hilo_add_script(console/advice console/test_advice.py HILO_CHECK=$<TARGET_FILE:hilo-check>)
    hilo_add_script(console/marking console/test_marking.py HILO_CHECK=$<TARGET_FILE:hilo-check>)

    # Each language is a test of its own, to share out the cores, and the longest come first. Java is
    # slow to start and C++ to build, so those wait for `ctest -C Full`.
    foreach(language IN ITEMS endings java python misjudged javascript cpp guessers c)
        set(when "")
        if(language MATCHES "^(java|cpp)$")
            set(when CONFIGURATIONS Full)
        endif()
        add_test(NAME check/corpus-${language} COMMAND tst_corpus ${when})
        set_tests_properties(check/corpus-${language} PROPERTIES ENVIRONMENT HILO_CORPUS=${language}/)
    endforeach()
endif()
