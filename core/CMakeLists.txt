foreach(job support part formats sandbox kernel modeller exemplars chat reader generate)
    add_subdirectory(${job})
endforeach()
