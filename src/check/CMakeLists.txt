# Playing and judging someone else's program. QtCore only.
add_library(hilo_check STATIC
    builtprogram.cpp
    checker.cpp
    checks.cpp
    feedback.cpp
    formats.cpp
    handback.cpp
    report.cpp
    handin/archives.cpp
    handin/builderrors.cpp
    handin/buildfolder.cpp
    handin/classfile.cpp
    handin/excuses.cpp
    handin/file.cpp
    handin/gameclass.cpp
    handin/java.cpp
    handin/javascript.cpp
    handin/jdk.cpp
    handin/layouts.cpp
    handin/native.cpp
    handin/noprogram.cpp
    handin/python.cpp
    handin/sorter.cpp
    handin/source.cpp
    handin/students.cpp
    handin/submissions.cpp
    handin/zip.cpp
    judge/again.cpp
    judge/count.cpp
    judge/evidence.cpp
    judge/exam.cpp
    judge/gameclass.cpp
    judge/guesser.cpp
    judge/hidden.cpp
    judge/limit.cpp
    judge/hints.cpp
    judge/opening.cpp
    judge/quick.cpp
    judge/range.cpp
    judge/rematch.cpp
    judge/rounds.cpp
    judge/search.cpp
    judge/secretcount.cpp
    judge/starts.cpp
    judge/rangeproof.cpp
    judge/survey.cpp
    judge/varies.cpp
    judge/win.cpp
    process/output.cpp
    talk/choices.cpp
    talk/counts.cpp
    talk/direction.cpp
    talk/legend.cpp
    talk/lexicon.cpp
    talk/meaning.h
    talk/offers.cpp
    talk/outcomes.cpp
    talk/sentence.cpp
    talk/player.cpp
    talk/questions.cpp
    talk/replies.cpp
    talk/talk.cpp
    talk/tallies.cpp
    talk/words.cpp
)
if(WIN32)
    target_sources(hilo_check PRIVATE process/windows.cpp)
    # The macros of windows.h must not reach the other files.
    set_source_files_properties(process/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(hilo_check PRIVATE process/family.cpp process/unix.cpp)
endif()
hilo_add_lexicon(hilo_check)
target_link_libraries(hilo_check PUBLIC hilo_game)
hilo_compile_by_folder(hilo_check)
hilo_add_check_files(hilo_check)

# Static where it can be, so that the game's launch loads no further library. Qt has loaded zlib.
find_package(ZLIB REQUIRED)
find_path(HILO_MINIZIP_HEADERS minizip/unzip.h REQUIRED)
find_library(HILO_MINIZIP NAMES libminizip.a minizip REQUIRED)
target_include_directories(hilo_check SYSTEM PRIVATE ${HILO_MINIZIP_HEADERS})
target_link_libraries(hilo_check PRIVATE ${HILO_MINIZIP} ZLIB::ZLIB)
