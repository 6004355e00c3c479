# What all packages share. Each platform's folder adds its own install rules and settings.

set(HILO_MAINTAINER "HiLo developers <hilo@example.org>"
    CACHE STRING "The name and address in the packages' maintainer field")

set(CPACK_PACKAGE_VENDOR "The HiLo developers")
set(CPACK_PACKAGE_CONTACT ${HILO_MAINTAINER})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(LINUX)
    include(linux/linux.cmake)
endif()

include(CPack)
