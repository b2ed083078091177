# Prints the object name of each file whose first directives include `headers`, in order.
BEGIN { count = split(headers, wanted) }
FNR == 1 { seen = 0 }
/^[ \t]*#/ {
    if ($0 != "#include \"" wanted[++seen] "\"")
        nextfile
    if (seen == count) {
        object = FILENAME
        sub(/\.cc$/, ".o", object)
        print object
        nextfile
    }
}
