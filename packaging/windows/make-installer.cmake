# CPack runs this to turn the installed files into the Windows installer.

find_program(makensis makensis REQUIRED PATHS "$ENV{ProgramFiles\(x86\)}/NSIS")
set(tree ${CPACK_TEMPORARY_DIRECTORY})
set(work ${CPACK_TOPLEVEL_DIRECTORY})

# The uninstaller names every file, so that it removes nothing else. Folders come after their files.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${tree} ${tree}/*)
list(REVERSE paths)
set(removals "")
foreach(path IN LISTS paths)
    string(REPLACE "/" "\\" native ${path})
    if(IS_DIRECTORY ${tree}/${path})
        string(APPEND removals "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()
file(WRITE ${work}/removals.nsh "${removals}")

set(installer ${work}/HiLo-${CPACK_PACKAGE_VERSION}-setup.exe)
cmake_path(CONVERT "${tree}/*" TO_NATIVE_PATH_LIST files)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${makensis} -V2 -WX -INPUTCHARSET UTF8
    -DVERSION=${CPACK_PACKAGE_VERSION} -DVENDOR=${CPACK_PACKAGE_VENDOR} -DFILES=${files}
    -DREMOVALS=${work}/removals.nsh -DOUTPUT=${installer}
    ${CMAKE_CURRENT_LIST_DIR}/installer.nsi)
set(CPACK_EXTERNAL_BUILT_PACKAGES ${installer})
