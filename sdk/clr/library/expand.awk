# C# has no macros, and its generics cannot add numbers. So a template is written out once for each of its lines
# `//= NAME=TEXT|NAME=TEXT...`, with each @NAME@ filled in.

function expand(    form, text, count, fields, field, equals) {
    for (form = 1; form <= form_count; form++) {
        text = body
        count = split(forms[form], fields, "|")
        for (field = 1; field <= count; field++) {
            equals = index(fields[field], "=")
            gsub("@" substr(fields[field], 1, equals - 1) "@", substr(fields[field], equals + 1), text)
        }
        printf "%s", text
    }
    form_count = 0
    body = ""
}

FNR == 1 { expand() }
/^\/\/= / { forms[++form_count] = substr($0, 5); next }
{ body = body $0 "\n" }
END { expand() }
