# Prints the object name of each file that includes one of `markers`, and can be given `header` first.
# It cannot if it sets a macro that the header does not, and then includes a part of the header.
BEGIN {
    while ((getline line <header) > 0)
        if (split(line, word) >= 2 && word[1] ~ /^#(define|include)$/)
            in_header[word[2]]
    for (count = split(markers, word); count > 0; count--)
        is_marker["\"" word[count] "\""]
}
FNR == 1 { has_own_macro = 0 }
/^#[ \t]*(define|undef)/ && !($2 in in_header) { has_own_macro = 1 }
$1 == "#include" && $2 in is_marker { users[FILENAME] }
$1 == "#include" && $2 in in_header && has_own_macro { unfit[FILENAME] }
END {
    for (file in users)
        if (!(file in unfit) && sub(/\.cc$/, ".o", file))
            print file
}
