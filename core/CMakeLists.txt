foreach(job support part shapes formats sandbox kernel modeller exemplars chat local language instruction reader learn network check picture edit generate metrics bench annotate project outputs pdf)
    add_subdirectory(${job})
endforeach()
