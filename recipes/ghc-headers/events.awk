# Writes the two headers of gen_event_types.py from its table, so that the build needs no Python.
BEGIN {
    FS = "'"
    print "#pragma once" >constants
    print "EventType eventTypes[] = {" >types
}
/^[A-Za-z0-9]+ *= FieldType/ {
    split($1, word, /[ =]/)
    print "#define EVENT_SIZE_OF_" word[1] " sizeof(" $2 ")" >types
}
/^ +EventType\(/ {
    number = $1
    gsub(/[^0-9]/, "", number)
    # Python's `[A, B] + 2*[C]` becomes `(0 + A + B) + 2*(0 + C)`.
    size = $3
    gsub(/^, *|, *$/, "", size)
    gsub(/,/, "", size)
    gsub(/[A-Z][A-Za-z0-9]*/, "+ EVENT_SIZE_OF_&", size)
    gsub(/\[/, "(0 ", size)
    gsub(/\]/, ")", size)
    if (size ~ /VariableLength/)
        size = "0xffff"
    print "#define EVENT_" $2 " " number >constants
    printf "[%d] = {.etNum = %d, .size = %s, .desc = \"%s\"},\n", number, number, size, $4 >types
}
END { print "};" >types }
