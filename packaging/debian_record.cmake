# CPack runs this as it packages. Debian wants a maintainer and a changelog, and git has both.
function(latest_commit format result)
  execute_process(COMMAND git -C ${CPACK_VITRINE_SOURCE} log -1 --format=${format}
                  OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The packages take their date from git, so build them in a clone.")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

if(NOT CPACK_PACKAGE_CONTACT)
  latest_commit("%an <%ae>" CPACK_PACKAGE_CONTACT)
endif()
latest_commit(%cD date)
latest_commit(%h commit)
file(WRITE ${CPACK_VITRINE_CHANGELOG}
     "vitrine (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Built from commit ${commit}. The changes are in the git history.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9nf ${CPACK_VITRINE_CHANGELOG} COMMAND_ERROR_IS_FATAL ANY)
