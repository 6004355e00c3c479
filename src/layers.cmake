# Refuses an #include that goes against the layers. They share one include root, so a header could
# otherwise take a shortcut that the linker never sees. Usage: cmake -DSOURCES=FOLDER -P layers.cmake
cmake_minimum_required(VERSION 3.25)

# What each folder may include, besides its own files.
set(game)
set(app game app/store)
set(app/store game app)
set(console ${app} app)
set(gui/access)
set(gui/look game gui/access)
set(gui/controls ${gui/look} gui/look ${app} app)
set(gui/dialogs ${gui/controls} gui/controls)
set(gui/page ${gui/dialogs} gui/dialogs)
foreach(page IN ITEMS play statistics learn)
    set(gui/${page} ${gui/page} gui/page)
    list(APPEND pages gui/${page})
endforeach()
set(gui/window ${gui/page} gui/page ${pages})
set(gui ${gui/window} gui/window)

file(GLOB_RECURSE files RELATIVE ${SOURCES} ${SOURCES}/*.h ${SOURCES}/*.cpp)
foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH own)
    file(STRINGS ${SOURCES}/${file} lines REGEX "^ *# *include *[\"<].*/")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[^\"<]*[\"<]([^\">]*)/[^/\">]*[\">].*" "\\1" folder "${line}")
        if(folder MATCHES "\\.\\." OR (IS_DIRECTORY ${SOURCES}/${folder}
            AND NOT folder STREQUAL own AND NOT folder IN_LIST ${own}))
            message(SEND_ERROR "${file} may not include from ${folder}. See src/layers.cmake.")
        endif()
    endforeach()
endforeach()
