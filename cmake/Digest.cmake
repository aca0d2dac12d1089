# cmake -DOUTPUT=header -DNAME=constant -DLIST=file -P Digest.cmake: writes a constant, which is a
# digest of the sources that the file lists.
file(READ ${LIST} sources)
foreach(source IN LISTS sources)
  file(SHA1 ${source} digest)
  string(SHA1 total "${total}${digest}")
endforeach()
file(WRITE ${OUTPUT} "constexpr char ${NAME}[] = \"${total}\";\n")
