# CPack runs this on the installed files of each Linux package, just before it packs them.

set(tree ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

file(GLOB compress ${tree}/share/man/man6/*.6)
if(CPACK_GENERATOR STREQUAL "DEB")
    file(COPY ${CPACK_HILO_CHANGELOG} DESTINATION ${tree}/share/doc/hilo)
    list(APPEND compress ${tree}/share/doc/hilo/changelog)
elseif(CPACK_GENERATOR STREQUAL "STGZ")
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND ${CMAKE_CURRENT_LIST_DIR}/bundle-qt.sh ${tree} ${CPACK_HILO_QT_PLUGINS}
            ${CPACK_HILO_QT_CATALOGUES})
    file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/uninstall.sh ${tree}/bin/hilo-uninstall)
endif()
execute_process(COMMAND gzip -9n ${compress} COMMAND_ERROR_IS_FATAL ANY)

# Whatever the builder's umask was.
execute_process(COMMAND chmod -R u+w,go-w,a+rX ${CPACK_TEMPORARY_DIRECTORY}
    COMMAND_ERROR_IS_FATAL ANY)
