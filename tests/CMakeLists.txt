find_package(Qt6 REQUIRED COMPONENTS Test)

# What the tests share. Compiling Qt's headers once, in these two, halves the build time.
add_library(hilo_testing STATIC support/cases.cpp)
target_include_directories(hilo_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(hilo_testing PUBLIC
    HILO_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hilo_testing PUBLIC hilo_app hilo_check Qt6::Test)
target_precompile_headers(hilo_testing PRIVATE <QSignalSpy> <QTest>)

add_library(hilo_gui_testing STATIC support/player.cpp)
target_link_libraries(hilo_gui_testing PUBLIC hilo_testing hilo_gui)
target_precompile_headers(hilo_gui_testing PRIVATE <QMainWindow> <QSignalSpy> <QTest>)

# One program and one CTest test for each `folder`/tst_<name>.cpp.
function(hilo_add_tests folder library)
    foreach(name IN LISTS ARGN)
        add_executable(tst_${name} ${folder}/tst_${name}.cpp)
        target_link_libraries(tst_${name} PRIVATE ${library})
        target_precompile_headers(tst_${name} REUSE_FROM ${library})
        add_test(NAME ${folder}/${name} COMMAND tst_${name})
    endforeach()
endfunction()

hilo_add_tests(game hilo_testing bestplay dodger gamecode gamemodel javarandom numberparser
    reversemodel review round strategy)
hilo_add_tests(app hilo_testing listing mishaps options roundkeeper savedround session statistics)
hilo_add_tests(console hilo_testing checkcli cli)
hilo_add_tests(check hilo_testing exam process submissions)
hilo_add_tests(check hilo_testing lexicon)
hilo_add_tests(gui hilo_gui_testing access checkpage codes helppage learnpage mainwindow modes monkey numberbox
    numberchart numberline optionpane pointer preferences reviewcard statisticspage)
add_dependencies(tst_cli hilo-cli)
add_dependencies(tst_checkcli hilo-check hilo-cli)

add_executable(tst_corpus check/tst_corpus.cpp ${PROJECT_SOURCE_DIR}/src/console/checkoptions.cpp)
target_link_libraries(tst_corpus PRIVATE hilo_testing)
target_precompile_headers(tst_corpus REUSE_FROM hilo_testing)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR}/cases/shortcut
    -P ${PROJECT_SOURCE_DIR}/src/layers.cmake)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "game/rules.h may not include from app")

# The real program on a private X server, played with real keys and read over AT-SPI.
if(LINUX)
    # The system's Python first, since that is the one with the AT-SPI bindings.
    find_program(HILO_PYTHON python3 HINTS /usr/bin)
    foreach(name IN ITEMS play resume screenreader)
        add_test(NAME desktop/${name}
            COMMAND ${HILO_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/desktop/test_${name}.py)
        set_tests_properties(desktop/${name} PROPERTIES ENVIRONMENT HILO=$<TARGET_FILE:hilo>)
    endforeach()

    hilo_add_tests(check hilo_testing builder companion)
    add_test(NAME console/marking
        COMMAND ${HILO_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/console/test_marking.py)
    set_tests_properties(console/marking PROPERTIES ENVIRONMENT HILO_CHECK=$<TARGET_FILE:hilo-check>)

    # The corpus needs the compilers. Each language is a test of its own, to share out the cores.
    # Java is slow to start and C++ to build, so those wait for `ctest -C Full`.
    foreach(language IN ITEMS java python c cpp javascript guessers misjudged)
        set(when "")
        if(language MATCHES "^(java|cpp)$")
            set(when CONFIGURATIONS Full)
        endif()
        add_test(NAME check/corpus-${language} COMMAND tst_corpus ${when})
        set_tests_properties(check/corpus-${language} PROPERTIES ENVIRONMENT HILO_CORPUS=${language}/)
    endforeach()

    cmake_path(REPLACE_FILENAME HILO_LRELEASE lupdate OUTPUT_VARIABLE lupdate)
    add_test(NAME translations
        COMMAND ${HILO_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/app/test_translations.py)
    set_tests_properties(translations PROPERTIES ENVIRONMENT LUPDATE=${lupdate})
endif()
