# cmake -DOUTPUT=header -DNAME=constant -DSOURCES=list -P Digest.cmake: writes a digest of the sources as a constant.
foreach(source IN LISTS SOURCES)
  file(SHA1 ${source} digest)
  string(SHA1 total "${total}${digest}")
endforeach()
file(WRITE ${OUTPUT} "constexpr char ${NAME}[] = \"${total}\";\n")
